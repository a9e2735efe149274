"use strict";
exports.id = 6624;
exports.ids = [6624];
exports.modules = {

/***/ 6624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  evaluate: () => (/* binding */ evaluate)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/reports.ts
var reports = __webpack_require__(9584);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/core/options/read.ts
var read = __webpack_require__(3108);
// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/versions/file-names.ts + 1 modules
var file_names = __webpack_require__(7690);
// EXTERNAL MODULE: ./src/formats/checks-report.ts
var checks_report = __webpack_require__(9122);
// EXTERNAL MODULE: ./src/formats/diff-report.ts
var diff_report = __webpack_require__(3320);
// EXTERNAL MODULE: ./src/formats/full-report.ts
var full_report = __webpack_require__(6761);
// EXTERNAL MODULE: ./src/formats/json-stream.ts + 1 modules
var json_stream = __webpack_require__(3153);
;// CONCATENATED MODULE: ./src/formats/saved-report.ts





/** Top-level keys of the files that lie beside the reports: CycloneDX, SPDX, SARIF, OpenVEX, and our result and predicate. */
const OTHER_JSON = ['bomFormat', 'spdxVersion', '$schema', '@context', 'verdict', 'verifier'];
/** The archive, the PDF, the checksums and the two CSV reports. */
const OTHER_START = /^(?:PK|%PDF|[\da-f]{32}|\W{0,4}(?:id|classification)"?,)/;
const PATHS = [
    ...new Set([...full_report/* FULL_REPORT_PATHS */.y_, ...diff_report/* DIFF_REPORT_PATHS */.KX]),
    ...['report.scans', 'analysis', 'runs.*.tool', ...OTHER_JSON].map((path) => `$.${path}`),
];
/** Recognises a file by its content. `other` is a known format that says nothing to the gate; the rest is refused. */
async function readSavedReport(open) {
    for await (const chunk of open()) {
        if (OTHER_START.test(Buffer.from(chunk.subarray(0, 32)).toString('latin1')))
            return { kind: 'other' };
        break;
    }
    const full = new full_report/* FullReportBuilder */.xI();
    const diff = new diff_report/* DiffBuilder */.Vi();
    const rest = new Map();
    await (0,json_stream/* visitJson */.m)(open(), 'the file', PATHS, (path, value) => {
        const [top = '', section] = path;
        if (top !== 'report' || section === 'info' || section === 'scans')
            rest.set(top === 'report' ? `${section}` : top, value);
        if (section === 'diff' || section === 'info')
            diff.add(path, value);
        if (section !== 'diff' && top !== 'runs')
            full.add(path, value);
    });
    if (full.isRecognised)
        return { kind: 'full', report: full.finish() };
    if (diff.isRecognised)
        return { kind: 'diff', diff: diff.finish() };
    if (rest.has('analysis'))
        return { kind: 'checks', checks: (0,checks_report/* parseChecks */.B)(rest.get('analysis')) };
    if (rest.has('scans')) {
        const report = { info: rest.get('info'), scans: rest.get('scans') };
        return { kind: 'checks', checks: (0,checks_report/* parseChecks */.B)({ timestamp: rest.get('timestamp'), report }) };
    }
    if (!rest.has('info') && ['runs', ...OTHER_JSON].some((key) => rest.has(key)))
        return { kind: 'other' };
    throw new errors/* FormatError */.IF('The file is JSON, but no full, checks or diff report: it has no `report` of those shapes.');
}

// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
// EXTERNAL MODULE: ./src/app/item.ts
var item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/judge/index.ts + 1 modules
var app_judge = __webpack_require__(4518);
// EXTERNAL MODULE: ./src/app/judge/policy.ts
var policy = __webpack_require__(2177);
// EXTERNAL MODULE: ./src/app/result.ts
var result = __webpack_require__(8570);
;// CONCATENATED MODULE: ./src/app/commands/evaluate.ts














/** The gate on saved reports, with no service. */
async function evaluate(run) {
    const check = new inputs/* InputCheck */.p(run);
    check.add(...(0,read/* missingInputs */.US)(run.inputs, 'from'));
    const files = await check.files('from', run.options.from);
    const olderFiles = await check.counterparts('baseline-from', run.options.baselineFrom, ['from', files]);
    check.finish();
    const judge = new app_judge/* Judge */.I(run, await (0,policy/* loadPolicy */.t)(run, run.event, run.options, run.notes));
    const { sets, leftOut } = await readSavedSets(run, files, 'from');
    if (leftOut.size > 0)
        await checkEachLine(run, check, files, leftOut);
    const older = olderFiles.length === 0 ? [] : (await readSavedSets(run, olderFiles, 'baseline-from')).sets;
    if (older.length > 0 && !older.some(({ report }) => report)) {
        throw new errors/* GateError */.ue('`baseline-from` matches no full report, and only that lists findings.', 'Pass the `json` report.');
    }
    if (run.options.dryRun)
        return (0,result/* endingOf */.z6)([], 'skipped');
    const items = [];
    for (const set of sets)
        items.push(await judgeSavedSet(run, judge, set, baselineOf(set, sets, older)));
    run.notes.all.push(...judge.reviewWaivers(items));
    return { ...(0,result/* endingOf */.z6)(items), policy: judge.record(items) };
}
/**
 * A line that gives no report leaves its artifact unjudged. Only where its files lie beside a report may they be
 * about the same artifact, as when a shell has expanded `reports/*`.
 */
async function checkEachLine(run, check, all, leftOut) {
    const reported = all.filter(({ path }) => !leftOut.has(path));
    const kept = new Set(all.map(({ path }) => path));
    for (const line of await check.lines(run.options.from ?? [])) {
        const files = (await run.files.find([line])).files.filter(({ path }) => kept.has(path));
        if (files.length === 0 || files.some(({ path }) => !leftOut.has(path)))
            continue;
        const message = `\`from\` matches no full, checks or diff report with "${line}".`;
        const isBeside = ({ path }) => reported.some((report) => report.path.startsWith((0,external_node_path_.join)((0,external_node_path_.dirname)(path), external_node_path_.sep)));
        if (files.every(isBeside))
            run.notes.notice(message);
        else
            check.add(message);
    }
    check.finish();
}
/** Sorts files by the artifact that they are about, which their SHA-256 tells. */
async function readSavedSets(run, files, input) {
    const role = input === 'from' ? 'subject' : 'baseline';
    const sets = [];
    const leftOut = new Set();
    for (const { path, shownAs } of files) {
        const saved = await readSavedReport(() => run.files.read(path, 'parsing')).catch((error) => {
            if (!(0,errors/* isSurvivable */.Qu)(error))
                throw error;
            throw new errors/* GateError */.ue(`${shownAs}: ${error.message}`, error.remedy || `Export it again, or leave it out of \`${input}\`.`);
        });
        if (saved.kind === 'other') {
            run.log.info(`${shownAs} is no full, checks or diff report, so it is left out.`);
            leftOut.add(path);
            continue;
        }
        const [slot, part, about] = saved.kind === 'full'
            ? ['report', (0,reports/* digestOf */.o)(saved.report, role), saved.report.artifact]
            : saved.kind === 'checks'
                ? ['checks', saved.checks, saved.checks.artifact]
                : ['diff', saved.diff, saved.diff.target];
        const { name, size, sha256 } = about;
        const match = sets.find((other) => other[slot] === null && other.sha256 === sha256);
        if (match)
            Object.assign(match, { [slot]: part });
        else
            sets.push({ source: shownAs, name, size, sha256, checks: null, report: null, diff: null, [slot]: part });
    }
    if (sets.length > 0)
        return { sets, leftOut };
    throw new errors/* GateError */.ue(`\`${input}\` matches no full, checks or diff report.`, 'Pass the `json`, `checks` or `diff` report.');
}
/** One older report serves one artifact whatever their names. Several are paired by name. */
function baselineOf(set, all, older) {
    const full = older.filter((each) => each.report !== null);
    if (set.report === null)
        return undefined;
    if (full.length === 1 && all.filter(({ report }) => report).length === 1)
        return full[0];
    const namesakes = full.filter(({ name }) => (0,file_names/* earlierPackageName */.yf)(name) === (0,file_names/* earlierPackageName */.yf)(set.name));
    if (namesakes.length < 2)
        return namesakes[0];
    throw new errors/* GateError */.ue(`\`baseline-from\` matches several reports for ${set.name}.`, 'Keep one for each artifact.');
}
function judgeSavedSet(run, judge, set, older) {
    const { source, name, sha256, size, checks, report, diff } = set;
    const { options, inputs, repositoryName } = run;
    const derived = options.package
        .replaceAll('{name}', () => (0,file_names/* earlierPackageName */.yf)(name || source))
        .replaceAll('{dir}', () => (0,repo_path/* nameOf */.Vb)((0,repo_path/* folderOf */.yS)(source)));
    const described = {
        ...{ file: name || source, sha256, size },
        project: options.project ?? (diff?.target.project || repositoryName) ?? '',
        package: (!inputs.given.has('package') && diff?.target.package) || derived,
        version: diff?.target.version ?? '',
        baseline: older ? older.name || older.source : null,
        baselineReason: older
            ? `Its report is ${older.source}.`
            : 'There is no older report in `baseline-from`, so every finding is new.',
    };
    const absent = checks && (0,analysis/* listsRisks */.C7)(checks.assessments) ? new missing_reports/* Missing */.JR('not-given', '`from` has no full report.') : missing_reports/* UNNEEDED */.Jn;
    const reports = {
        checks: checks ?? missing_reports/* UNNEEDED */.Jn,
        report: report ?? absent,
        diff: diff ?? missing_reports/* UNNEEDED */.Jn,
        baseline: older?.report ?? missing_reports/* UNNEEDED */.Jn,
    };
    return (0,item/* advance */.np)((0,item/* newItem */.SZ)(described, {}), (_, notes) => {
        if (report === null && checks === null)
            notes.warn('Only the diff was judged. Add the full report for the assessments.');
        return judge.judge(reports, {
            subject: { package: described.package, sha256 },
            lifts: 'baseline',
            diff: 'unwanted',
            wantsRepro: false,
        });
    });
}


/***/ }),

/***/ 4518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ Judge)
});

// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
;// CONCATENATED MODULE: ./src/core/findings/abridge.ts
/** A thousand advisories in the same two thousand files would otherwise make a result of 200 MB. */
const MAX_LISTED_FILES = 100;
/** For a finding that has been judged. */
function abridged(finding) {
    const [moreFiles, moreVia] = [finding.files.length - MAX_LISTED_FILES, finding.via.length - MAX_LISTED_FILES];
    if (moreFiles <= 0 && moreVia <= 0)
        return finding;
    return {
        ...finding,
        ...(moreFiles > 0 && { files: finding.files.slice(0, MAX_LISTED_FILES), moreFiles }),
        ...(moreVia > 0 && { via: finding.via.slice(0, MAX_LISTED_FILES), moreVia }),
    };
}

// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/record.ts
var record = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/core/gate/reports.ts
var gate_reports = __webpack_require__(9584);
// EXTERNAL MODULE: ./src/core/gate/waiver-notes.ts
var waiver_notes = __webpack_require__(967);
// EXTERNAL MODULE: ./src/app/judge/aliases.ts
var aliases = __webpack_require__(6979);
;// CONCATENATED MODULE: ./src/app/judge/index.ts







/** The judge stage: reports in, a verdict out, with each finding placed in the repository. */
class Judge {
    world;
    policy;
    locator;
    day;
    constructor(world, policy) {
        this.world = world;
        this.policy = policy;
    }
    /** One day for all of a run's verdicts, also across midnight. */
    get today() {
        return (this.day ??= (0,dates/* dayOf */.kb)(this.world.clock.now()));
    }
    /** What the verdict would be on these reports alone. */
    preview(reports, terms) {
        return (0,gate_reports/* judgeReports */.P)(reports, terms, this.policy, this.today);
    }
    async judge(reports, terms, file) {
        const artifactFile = file && (this.world.files.insideWorkspace(file) ?? file);
        const { usedWaivers, ...judged } = await (0,aliases/* judgeWithAliases */.K)(this.world.forge, this.policy, (policy) => (0,gate_reports/* judgeReports */.P)(reports, terms, policy, this.today));
        if (judged.findings.length === 0)
            return { usedWaivers, shown: judged };
        this.locator ??= Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(9880)]).then(__webpack_require__.bind(__webpack_require__, 9880)).then(({ createLocator }) => createLocator(this.world.tree));
        const findings = await (await this.locator).locate(judged.findings.map(abridged), { artifactFile, graph: (0,missing_reports/* present */.Eb)(reports.report)?.graph });
        return { usedWaivers, shown: { ...judged, findings } };
    }
    /** The rules that these were judged by, for the result. */
    record(items) {
        return (0,record/* recordPolicy */.E)(this.policy, items.flatMap(({ state }) => state?.usedWaivers ?? []), this.today);
    }
    /** Says which waivers are unused, expired or about to expire. */
    reviewWaivers(items) {
        const isWhole = items.every(({ result, state }) => result.findingsComplete && state !== null);
        const used = new Set(items.flatMap(({ state }) => [...(state?.usedWaivers.keys() ?? [])]));
        return (0,waiver_notes/* waiverNotes */.A)(this.policy.waivers, isWhole ? used : null, this.today);
    }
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