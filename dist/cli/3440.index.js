export const id = 3440;
export const ids = [3440,3264];
export const modules = {

/***/ 3264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchDiff: () => (/* binding */ fetchDiff),
/* harmony export */   uS: () => (/* binding */ untilExported),
/* harmony export */   x7: () => (/* binding */ fetchDigest),
/* harmony export */   xI: () => (/* binding */ fetchFromReport)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_reports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9584);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8865);
/* harmony import */ var _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9914);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1621);
/* harmony import */ var _formats_diff_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3320);
/* harmony import */ var _formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6761);
/* harmony import */ var _wait_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3151);








/** A wait for a report stops this long before the deadline, so that the run can still judge without it. */
const LAST_CHANCE_MS = 3000;
/**
 * Repeats `download` until it gives true, or proof that there is no such report. While the version is being rescanned only its status is polled, since
 * exports are scarce. `sha256` is what the version must still hold.
 */
async function untilExported(world, ref, type, sha256, download) {
    const subject = `the ${type === 'archive' ? type : `${type} report`} of ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRef */ .Ro)(ref)}`;
    const unavailable = (why) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`Could not get ${subject}: ${why}.`, 'Run again.');
    for (let tries = 1;; tries++) {
        const saved = await download();
        if (saved !== false)
            return saved;
        if (tries >= _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_RESULT_DOUBTS */ .zo)
            throw unavailable('the Portal has none for these bytes');
        await world.clock.sleep(tries * 500, world.deadline.signal);
        await (0,_wait_js__WEBPACK_IMPORTED_MODULE_6__/* .pollUntil */ .g3)(world, subject, async () => {
            if (world.deadline.at - world.clock.now() < LAST_CHANCE_MS)
                throw unavailable('its analysis is still running');
            const progress = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_7__/* .orNull */ .Xd)(await world.portal.progress(ref));
            if (progress === null || progress.state === 'failed')
                throw unavailable('it has no finished analysis');
            if (progress.state === 'running')
                return undefined;
            if (tries > 1 && !agree(progress.sha256, sha256))
                throw new _wait_js__WEBPACK_IMPORTED_MODULE_6__/* .VersionLost */ .fR(ref, 'taken');
            return true;
        });
    }
}
function agree(a, b) {
    return a === null || b === null || a === b;
}
async function fetchReport(world, ref, type, sha256, read) {
    const path = await world.files.scratchPath(type);
    let found;
    const saved = await untilExported(world, ref, type, sha256, async () => {
        const inspect = async (content) => void (found = await read(content));
        const saved = await world.portal.download(ref, type, path, { inspect });
        return saved === true ? agree(found?.sha256 ?? null, sha256) && !found?.isStale : saved;
    });
    if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_7__/* .isAbsent */ .W0)(saved))
        return saved;
    if (found === undefined)
        throw new Error('A report was saved without being read.');
    return { value: found.value, path };
}
/**
 * Downloads the full report, and holds on to no more of it than `keep` gives. A rescan leaves the hash as it was, so
 * its report is known by being newer than `supersedes`.
 */
function fetchFromReport(world, ref, sha256, keep, supersedes = -Infinity) {
    return fetchReport(world, ref, 'json', sha256, async (content) => {
        const report = await (0,_formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__/* .readFullReport */ .iR)(content);
        const isStale = (report.timestamp ?? Infinity) <= supersedes;
        return { value: keep(report), sha256: report.artifact.sha256, isStale };
    });
}
function fetchDigest(world, ref, sha256, role, supersedes) {
    return fetchFromReport(world, ref, sha256, (report) => (0,_core_gate_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(report, role), supersedes);
}
/** Absent when the version was compared with none. */
function fetchDiff(world, ref, sha256) {
    const read = async (content) => {
        const value = await (0,_formats_diff_report_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiffReport */ .i8)(content);
        return { value, sha256: value.target.sha256 };
    };
    return fetchReport(world, ref, 'diff', sha256, read);
}


/***/ }),

/***/ 3440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ orMissing),
/* harmony export */   Nz: () => (/* binding */ loadEarlier),
/* harmony export */   V_: () => (/* binding */ hasFindings),
/* harmony export */   loadOwnReports: () => (/* binding */ loadOwnReports),
/* harmony export */   yc: () => (/* binding */ loadReports)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8813);
/* harmony import */ var _core_gate_reports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9584);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8865);
/* harmony import */ var _core_model_analysis_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2615);
/* harmony import */ var _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9914);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1621);
/* harmony import */ var _formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6761);
/* harmony import */ var _download_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3264);
/* harmony import */ var _lag_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1506);
/* harmony import */ var _wait_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3151);











function hasFindings(checks) {
    return checks === null || (0,_core_model_analysis_js__WEBPACK_IMPORTED_MODULE_9__/* .listsRisks */ .C7)(checks.assessments) || checks.artifact.malicious;
}
/** Fetches the reports that the checks call for, and those in `also`. Exports are limited to 30 a minute. */
async function loadOwnReports(world, ref, { checks, sha256, supersedes }, also) {
    const isCompared = (0,_core_model_analysis_js__WEBPACK_IMPORTED_MODULE_9__/* .baselineDiff */ .DL)(checks) !== undefined || also.wasCompared === true;
    /** A report that has to exist is asked for again. A deleted version has none either, and is told apart. */
    const fetchOwn = async (fetch, mustExist) => {
        for (let tries = 1;; tries++) {
            const found = await fetch();
            if (!(0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(found))
                return found;
            await (0,_wait_js__WEBPACK_IMPORTED_MODULE_8__/* .confirmOurs */ .eW)(world, ref, sha256);
            if (!mustExist || tries >= _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_DOUBTS */ .jh)
                return found;
            await world.clock.sleep((tries - 1) * 500, world.deadline.signal);
        }
    };
    const loadDiff = async () => {
        const found = await fetchOwn(() => (0,_download_js__WEBPACK_IMPORTED_MODULE_6__.fetchDiff)(world, ref, sha256), isCompared);
        if (!(0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(found))
            return found;
        return isCompared ? new _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .Missing */ .JR('refused', 'The version has a diff, but the Portal has no report of it.') : _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .UNNEEDED */ .Jn;
    };
    const loadFull = async () => (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .required */ .mw)(await fetchOwn(() => (0,_download_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchDigest */ .x7)(world, ref, sha256, 'subject', supersedes), true));
    const [full, changes] = await Promise.all([
        also.report || hasFindings(checks) ? orMissing(loadFull()) : _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .UNNEEDED */ .Jn,
        also.diff || isCompared ? orMissing(loadDiff()) : _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .UNNEEDED */ .Jn,
    ]);
    return {
        reports: {
            checks,
            report: full instanceof _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .Missing */ .JR ? full : full.value,
            diff: changes instanceof _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .Missing */ .JR ? changes : changes.value,
        },
        copies: { json: (0,_core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(full)?.path, diff: (0,_core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(changes)?.path },
    };
}
/** A version's own reports, and the baseline's where there are findings to compare. */
async function loadReports(world, ref, analysis, baseline, notes, needsReport) {
    const { version } = baseline;
    const { reports, copies } = await loadOwnReports(world, ref, analysis, {
        report: needsReport || (version !== null && hasFindings(baseline.checks)),
        diff: version !== null,
        wasCompared: baseline.wasCompared,
    });
    const own = (0,_core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(reports.report);
    if (own === null || version === null)
        return { reports: { ...reports, baseline: _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .UNNEEDED */ .Jn }, copies };
    const earlier = (await readCopy(world, { ...ref, version }, baseline, own.engine)) ??
        (await loadEarlier(world, { ...ref, version }, own.engine, notes));
    return { reports: { ...reports, baseline: earlier }, copies };
}
/** The report that was read when the baseline was chosen, unless our upload has made the service rescan it since. */
async function readCopy({ portal, files }, ref, { checks, copy }, engine) {
    if (copy === undefined || !checks?.timestamp)
        return null;
    const progress = (0,_core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .present */ .Eb)(await orMissing(portal.progress(ref).then(_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .orNull */ .Xd)));
    if (progress?.state !== 'done' || progress.timestamp !== checks.timestamp)
        return null;
    const digest = (0,_core_gate_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(await (0,_formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__/* .readFullReport */ .iR)(files.read(copy, 'parsing')), 'baseline');
    return digest.engine === engine ? digest : null;
}
/** The findings of a version to compare with. If it was deleted just now, another run would not need it. */
async function loadEarlier(world, ref, engine, notes) {
    const found = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .orNull */ .Xd)(await orMissing(comparableDigest(world, ref, engine, notes)));
    return found ?? new _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .Missing */ .JR('outage', `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_4__/* .describeRef */ .Ro)(ref)} has been deleted.`);
}
async function orMissing(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof _wait_js__WEBPACK_IMPORTED_MODULE_8__/* .VersionLost */ .fR)
            throw error;
        return new _core_gate_missing_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .Missing */ .JR(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ && error.reason !== 'rate-limit' ? 'refused' : 'outage', (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .survivable */ .K1)(error));
    }
}
/** A report from the same engine and catalogue as ours, if the service can make one. */
async function comparableDigest(world, ref, engine, notes) {
    const fetch = async () => {
        const found = await (0,_download_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchDigest */ .x7)(world, ref, null, 'baseline');
        if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(found))
            return found;
        await world.files.remove(found.path);
        return found.value;
    };
    const lags = async (report) => !(0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(report) &&
        report.engine !== engine &&
        ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .orNull */ .Xd)(await world.portal.progress(ref))?.timestamp ?? 0) > (report.timestamp ?? Infinity);
    const stored = await fetch();
    if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(stored) || stored.engine === engine)
        return stored;
    world.log.info(`${ref.version} was analysed by another engine or catalogue. Asking for its free rescan.`);
    const before = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .orNull */ .Xd)(await world.portal.progress(ref));
    if (await (0,_lag_js__WEBPACK_IMPORTED_MODULE_7__/* .rescan */ .xg)(world, ref, before)) {
        const sha256 = before?.sha256 ?? null;
        await (0,_wait_js__WEBPACK_IMPORTED_MODULE_8__/* .awaitAnalysis */ .xV)(world, ref, {
            sha256,
            previousSha256: sha256,
            previousTimestamp: before?.timestamp ?? null,
        }).catch((error) => {
            throw error instanceof _wait_js__WEBPACK_IMPORTED_MODULE_8__/* .VersionLost */ .fR ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(error.message) : error;
        });
    }
    let rescanned = await fetch();
    // The report can lag behind the status.
    for (let doubts = 1; doubts < _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_DOUBTS */ .jh && (await lags(rescanned)); doubts++) {
        await world.poller.turn((0,_core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_3__/* .pollIntervalMs */ .Bg)(0));
        rescanned = await fetch();
    }
    if (!(0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_10__/* .isAbsent */ .W0)(rescanned) && rescanned.engine !== engine) {
        notes.notice(`${ref.version} was analysed by another engine or catalogue, so some old findings may show as new.`);
    }
    return rescanned;
}


/***/ }),

/***/ 3320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KX: () => (/* binding */ DIFF_REPORT_PATHS),
/* harmony export */   Vi: () => (/* binding */ DiffBuilder),
/* harmony export */   i8: () => (/* binding */ readDiffReport)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9440);
/* harmony import */ var _full_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6761);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3153);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8807);






const WHAT = 'the diff report';
const ChangeList = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ change: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Text */ .EY, current: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Prose */ .s7 }));
const Classifications = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ current: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), '') }));
const Entry = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    file: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .WireFile */ .yd,
    // Only this shows a newly malicious file, so an entry without it cannot count as harmless.
    changes: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ hash: ChangeList, name: ChangeList, indicator: ChangeList, classification: Classifications }), {}),
});
const Store = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ project: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb, package: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb, version: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb });
/** The key of the store holds the purl type, as in `rl-store`. */
const Side = valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ artifact: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .WireFile */ .yd, {}) }), {}), valibot__WEBPACK_IMPORTED_MODULE_5__/* .transform */ .pdi((side) => {
    const store = valibot__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xLC(Store, Object.entries(side).find(([key]) => key.endsWith('-store'))?.[1]);
    return { artifact: side.artifact, ...(store.success ? store.output : valibot__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qgA(Store, {})) };
}));
const Info = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    source: Side,
    target: Side,
    summary: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ status: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Text */ .EY, 'files-added': _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_, 'files-changed': _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_ }),
});
const DIFF_REPORT_PATHS = ['$.report.info', '$.report.diff.*'];
/** Builds a `Diff` from the pieces of an `rl-diff` as they stream by. */
class DiffBuilder {
    info;
    entries = 0;
    paths = { added: [], changed: [], removed: [] };
    behaviours = new Map();
    malicious = [];
    /** A diff of equal files has no entries, but it still has two sides. */
    get isRecognised() {
        return this.entries > 0 || valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ source: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({}), target: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({}) }), this.info);
    }
    add([, section], value) {
        if (section === 'info')
            return void (this.info = value);
        if (++this.entries > _full_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_ENTRIES */ .zi)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`The diff has over ${_full_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_ENTRIES */ .zi} entries.`);
        const { file, changes } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(Entry, value, `an entry of ${WHAT}`);
        const change = changes.hash[0]?.change.toLowerCase();
        const kind = change === 'added' || change === 'removed' ? change : 'changed';
        // For a changed file, `file` describes the old one.
        const newName = kind === 'changed' ? changes.name[0]?.current : undefined;
        const wasRenamed = newName && file.name !== '' && file.path.endsWith(file.name);
        const path = wasRenamed ? file.path.slice(0, -file.name.length) + newName : file.path;
        this.paths[kind].push(path);
        if (kind === 'removed')
            return;
        for (const { change: what, current } of changes.indicator) {
            if (what.toLowerCase() === 'removed' || current === '')
                continue;
            const paths = this.behaviours.get(current) ?? [];
            paths.push(path);
            this.behaviours.set(current, paths);
        }
        const classes = changes.classification.map(({ current }) => current);
        if ((classes.length > 0 ? classes : [file.classification.status]).some(_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .isMalicious */ .RA)) {
            const sha256 = changes.hash.map(({ current }) => current.toLowerCase()).find((hash) => hash.length === 64);
            this.malicious.push({ path, sha256: sha256 ?? (kind === 'added' || !change ? file.hashes : null) });
        }
    }
    finish() {
        if (!this.isRecognised)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`The file is not ${WHAT}: it has no \`report.diff\`.`);
        const { source, target, summary } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(Info, this.info, `the info of ${WHAT}`);
        if (this.entries === 0 && summary['files-added'] + summary['files-changed'] > 0) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`In ${WHAT}, \`report.diff\` lists none of the changes that it counts.`);
        }
        const { artifact, ...names } = target;
        const behaviours = [...this.behaviours].map(([description, paths]) => ({ description, paths: paths.sort() }));
        return {
            status: (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .toStatus */ .mf)(summary.status, 'the diff'),
            target: { name: artifact.name, size: artifact.size, sha256: artifact.hashes, ...names },
            malicious: this.malicious,
            changes: {
                from: source.version,
                added: this.paths.added.sort(),
                changed: this.paths.changed.sort(),
                removed: this.paths.removed.sort(),
                behaviours: behaviours.sort((a, b) => (0,_core_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.description, b.description)),
                malicious: this.malicious.map(({ path }) => path).sort(),
            },
        };
    }
}
/** Reads `rl-diff` as a stream. */
async function readDiffReport(source) {
    const builder = new DiffBuilder();
    await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_3__/* .visitJson */ .m)(source, WHAT, DIFF_REPORT_PATHS, (path, value) => builder.add(path, value));
    return builder.finish();
}


/***/ }),

/***/ 6761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ toRule),
/* harmony export */   ZJ: () => (/* binding */ toAdvisory),
/* harmony export */   h$: () => (/* binding */ WireViolation),
/* harmony export */   iR: () => (/* binding */ readFullReport),
/* harmony export */   wu: () => (/* binding */ WireVulnerability),
/* harmony export */   xI: () => (/* binding */ FullReportBuilder),
/* harmony export */   y_: () => (/* binding */ FULL_REPORT_PATHS),
/* harmony export */   zi: () => (/* binding */ MAX_REPORT_ENTRIES)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7934);
/* harmony import */ var _core_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1128);
/* harmony import */ var _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9440);
/* harmony import */ var _core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3172);
/* harmony import */ var _core_model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9599);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3153);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8807);











const WHAT = 'the full report';
/** Far above the largest report known, which lists under a thousand files. */
const MAX_REPORT_ENTRIES = 1_000_000;
const References = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ component: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT }), {});
const Identity = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    product: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    version: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    purl: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    dependencies: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    classification: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Classification */ .Jq,
    vulnerabilities: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ active: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS, triaged: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS }), {}),
});
const WireDependency = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...Identity.entries, scenario: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()) });
const WireComponent = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ..._wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireFile */ .yd.entries,
    identity: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(Identity, {}),
    quality: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY }), {}),
});
const WireViolation = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX,
    category: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    severity: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    effort: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    priority: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), null),
    description: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    references: References,
    statistics: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ exclusions: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Count */ .y_ }), {}),
});
/** The Portal writes the score as text and the version as a number; the Community API does the reverse. */
const Figure = valibot__WEBPACK_IMPORTED_MODULE_7__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()]), ''), valibot__WEBPACK_IMPORTED_MODULE_7__/* .transform */ .pdi((figure) => (Number.isFinite(parseFloat(`${figure}`)) ? parseFloat(`${figure}`) : null)));
const WireVulnerability = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    name: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    summary: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    cvss: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ baseScore: Figure, version: Figure }), {}),
    exploit: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    violations: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()), [])),
});
const WireSecret = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    service: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    evidence: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY, references: References, line_number: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()), secret: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY })),
});
const Problems = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()), {}) }), {});
const Info = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    file: WireComponent,
    statistics: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireStatistics */ .$E,
    unpacking: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ errors: Problems }), {}),
});
const ENVELOPE_PATHS = ['$.timestamp', '$.version', '$.catalogue', '$.report.info'];
const SECTIONS = ['components', 'dependencies', 'violations', 'vulnerabilities', 'secrets'];
const FULL_REPORT_PATHS = [
    ...ENVELOPE_PATHS,
    '$.report.metadata.assessments',
    '$.report.metadata.cryptography.materials.*.type',
    ...SECTIONS.map((section) => `$.report.metadata.${section}.*`),
];
const NONE = [];
/** Builds a `Report` from the pieces of an `rl-json` as they stream by. Key material is never among them. */
class FullReportBuilder {
    head = new Map();
    rules = new Map();
    files = new Map();
    dependencies = new Map();
    advisories = new Map();
    secrets = [];
    ids = new Map();
    holdsPrivateKey = false;
    entries = 0;
    get isRecognised() {
        return this.head.has('assessments') || this.entries > 0;
    }
    add(path, value) {
        const [, , section, key = ''] = path;
        if (path.length < 4)
            return void this.head.set(path.at(-1) ?? '', value);
        if (++this.entries > MAX_REPORT_ENTRIES)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The report has over ${MAX_REPORT_ENTRIES} entries.`);
        const what = `the ${section} of ${WHAT}`;
        if (section === 'components')
            this.files.set(key, this.sharingIds(toFile((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireComponent, value, what))));
        else if (section === 'dependencies')
            this.dependencies.set(key, toDependency((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireDependency, value, what)));
        else if (section === 'violations')
            this.addRule(toRule((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireViolation, value, what)));
        else if (section === 'vulnerabilities')
            this.advisories.set((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, key, what), toAdvisory((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireVulnerability, value, what)));
        else if (section === 'secrets')
            this.addSecret((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireSecret, value, what));
        else
            this.holdsPrivateKey ||= typeof value === 'string' && /private|secret/i.test(value);
    }
    /** Each copy of a package repeats its advisories' ids. */
    sharingIds(file) {
        if (file.active.length > 0)
            file.active = file.active.map((id) => (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .k)(this.ids, id, () => id));
        return file;
    }
    addRule(rule) {
        const earlier = this.rules.get(rule.id);
        const fileIds = earlier?.fileIds ?? [];
        for (const id of rule.fileIds)
            fileIds.push(id);
        this.rules.set(rule.id, { ...rule, fileIds, status: (0,_core_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .worstStatus */ .A4)([rule.status, earlier?.status ?? 'pass']) });
    }
    addSecret({ service, evidence }) {
        for (const { rule_id: rule, references, line_number: line, secret } of evidence) {
            this.secrets.push({ rule, fileIds: references.component, mark: `${service}\n${secret}`, line: line ?? null });
            this.holdsPrivateKey ||= /private.?key/i.test(service);
        }
    }
    finish() {
        const { head, rules, files, dependencies, advisories, secrets, holdsPrivateKey } = this;
        if (!this.isRecognised)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The file is not ${WHAT}: it has no \`report.metadata\`.`);
        const { file, statistics, unpacking } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(Info, head.get('info'), `the info of ${WHAT}`);
        for (const rule of rules.values())
            rule.fileIds = [...new Set(rule.fileIds)];
        const timestamp = head.get('timestamp');
        return {
            artifact: { name: file.name, size: file.size, sha256: file.hashes, malicious: toFile(file).malicious },
            engine: describeEngine(head.get('version'), head.get('catalogue')),
            timestamp: typeof timestamp === 'string' ? (0,_core_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .momentOrNull */ .Vc)(timestamp) : null,
            status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(statistics.quality.status, 'the artifact'),
            assessments: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toAssessments */ .lN((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireAssessments */ .L6, head.get('assessments'), WHAT)),
            unexamined: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toUnexamined */ .q9(statistics, Object.keys(unpacking.errors.path)),
            ...{ rules, files, dependencies, advisories, secrets, holdsPrivateKey },
        };
    }
}
/** Reads `rl-json` as a stream. */
async function readFullReport(source) {
    const builder = new FullReportBuilder();
    await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_5__/* .visitJson */ .m)(source, WHAT, FULL_REPORT_PATHS, (path, value) => builder.add(path, value));
    return builder.finish();
}
/** Such as `5.5.1.197, catalogue 6`. A part of an unknown shape stays in, since it still tells two engines apart. */
function describeEngine(version, catalogue) {
    const [engine, rules] = [version, catalogue].map((part) => typeof part === 'string' ? part : JSON.stringify(part ?? undefined));
    return [engine, rules && `catalogue ${rules}`].filter(Boolean).join(', ');
}
function toComponent({ product, version, purl }) {
    if (product === '' && purl === '')
        return null;
    const stated = version.toLowerCase() === 'generic' ? '' : version;
    if (product !== '' && stated !== '')
        return { name: product, version: stated, purl };
    const parsed = (0,_core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePurl */ .$l)(purl);
    return { name: product || (parsed?.name ?? purl), version: stated || (parsed?.version ?? ''), purl };
}
function toSoftware(identity) {
    const { active, triaged } = identity.vulnerabilities;
    return {
        component: toComponent(identity),
        active: active.length > 0 ? active : NONE,
        triaged: triaged.length > 0 ? triaged : NONE,
        malicious: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(identity.classification.status),
    };
}
function toDependency(dependency) {
    const { component, active, triaged, malicious } = toSoftware(dependency);
    return { component, active, triaged, malicious, isForDevelopment: dependency.scenario === 'develop' };
}
function toFile({ path, hashes, classification, identity, quality }) {
    const { component, active, triaged, malicious } = toSoftware(identity);
    return {
        path,
        sha256: hashes,
        component,
        active,
        triaged,
        malicious: malicious || _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(classification.status),
        passes: quality.status.toLowerCase() === 'pass',
        dependencyIds: identity.dependencies.length > 0 ? identity.dependencies : NONE,
    };
}
function toRule(violation) {
    const { rule_id: id, category, description, priority, effort, references, statistics } = violation;
    return {
        ...{ id, category, description, priority },
        status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(violation.status, `rule ${id}`),
        severity: _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.find((known) => known === violation.severity.toLowerCase()) ?? 'unknown',
        effort: effort.toLowerCase() || null,
        fileIds: references.component,
        hasExclusions: statistics.exclusions > 0,
    };
}
function toAdvisory(vulnerability) {
    const { name, summary, cvss, exploit, violations } = vulnerability;
    const flags = new Set(exploit.map((flag) => flag.toUpperCase()));
    return {
        name,
        summary,
        score: (0,_core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .usableScore */ .zh)(cvss.baseScore),
        cvssVersion: cvss.version,
        exploited: flags.has('EXISTS'),
        usedByMalware: flags.has('MALWARE'),
        mandated: flags.has('MANDATE'),
        fixable: flags.has('FIXABLE'),
        rules: violations ?? null,
    };
}


/***/ })

};
