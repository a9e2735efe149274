"use strict";
exports.id = 3264;
exports.ids = [3264];
exports.modules = {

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


/***/ })

};
;