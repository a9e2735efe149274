"use strict";
exports.id = 9873;
exports.ids = [9873,3440,5442,3264];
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

/***/ 9873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openConclusion: () => (/* binding */ openConclusion)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/publishing/evidence-names.ts
var evidence_names = __webpack_require__(9165);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var versions_names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/app/analysis/wait.ts + 1 modules
var wait = __webpack_require__(3151);
// EXTERNAL MODULE: ./src/app/item.ts
var app_item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/judge/index.ts + 1 modules
var app_judge = __webpack_require__(4518);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var model_analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/core/model/event.ts
var model_event = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/core/versions/baseline.ts + 1 modules
var versions_baseline = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/core/versions/standing.ts
var versions_standing = __webpack_require__(5461);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
;// CONCATENATED MODULE: ./src/app/judge/stored.ts









/** Loads all that the verdict on a stored version rests on, and has it judged. */
class StoredJudge {
    world;
    judge;
    inspector;
    event;
    settings;
    constructor(world, judge, inspector, event, settings) {
        this.world = world;
        this.judge = judge;
        this.inspector = inspector;
        this.event = event;
        this.settings = settings;
    }
    async run(analysed, artifactFile, notes) {
        const { ref, analysis, baseline, listing, submission, isFresh } = analysed;
        const { diffWith, approveOnPass, markReleased } = this.settings;
        const [{ reports, copies }, standing] = await Promise.all([
            (0,load/* loadReports */.yc)(this.world, ref, analysis, { ...baseline, wasCompared: isFresh && baseline.version !== null }, notes, (0,policy/* needsFullReport */.H5)(this.judge.policy)),
            isFresh ? null : this.world.portal.standing(ref).then(lookup/* orNull */.Xd),
        ]);
        await this.checkBase(analysed, (0,missing_reports/* present */.Eb)(reports.diff), notes);
        const preview = (0,model_event/* basePreviewOf */.Zg)(this.event, ref.version);
        const isHeld = listing.some(({ name }) => name === preview);
        const isToBePromoted = (approveOnPass || markReleased) && !(0,versions_names/* isPreview */.bU)(ref.version);
        const terms = {
            subject: { package: ref.package, sha256: analysis.sha256 },
            lifts: (0,versions_baseline/* liftsOf */.QH)(baseline, isHeld),
            withdrawn: standing && (0,versions_standing/* isWithdrawn */.r4)(standing) ? { approval: standing.approval, isToBePromoted } : undefined,
            diff: diffWith === 'required' ? 'required' : baseline.version === null ? 'unwanted' : 'wanted',
            wantsRepro: Boolean(submission?.reproSha256),
        };
        const base = preview === null ? missing_reports/* UNNEEDED */.Jn : await this.loadBase({ ...ref, version: preview }, isHeld, reports, terms, notes);
        const holdsPrivateKey = (0,missing_reports/* present */.Eb)(reports.report)?.holdsPrivateKey;
        return { copies, holdsPrivateKey, ...(await this.judge.judge({ ...reports, base }, terms, artifactFile)) };
    }
    /** An earlier upload, by `submit` or by another run, chose the base of the diff. */
    async checkBase({ ref, analysis, baseline, listing, isFresh }, diff, notes) {
        const check = (0,model_analysis/* baselineDiff */.DL)(analysis.checks);
        const names = [diff?.changes.from, check?.reference].filter(Boolean);
        const held = listing.find(({ name, id }) => names.includes(name) || names.includes(id))?.name;
        const base = held ?? names[0] ?? null;
        if (base === baseline.version || (isFresh && !diff?.changes.from) || (base === null && check))
            return;
        if (held)
            await this.inspector.assertBase(ref, baseline, held, listing);
        notes.warn((0,versions_baseline/* otherBaseWarning */.qQ)(ref, baseline, base));
    }
    /** The base branch's findings. Its running analysis is waited for only where they could turn the verdict. */
    async loadBase(ref, isHeld, reports, terms, notes) {
        const own = (0,missing_reports/* present */.Eb)(reports.report);
        if (!own?.observations.length)
            return missing_reports/* UNNEEDED */.Jn;
        const { findings } = this.judge.preview(reports, terms);
        const unexplained = findings.filter(({ state, liftedBy }) => state === 'new' || (state === 'existing' && terms.lifts !== 'baseline' && !liftedBy));
        const matters = this.judge.policy.onlyNew && unexplained.some(({ blocking, assessment }) => blocking && assessment !== 'malware');
        if (matters && !isHeld) {
            notes.notice(`The package has no ${ref.version}, so a finding that is already on the base branch counts as new. To get one, run this step on pushes to \`${this.event.base?.branch}\` too.`);
        }
        if (!isHeld || unexplained.length === 0)
            return missing_reports/* UNNEEDED */.Jn;
        const progress = await (0,load/* orMissing */.Mr)(this.world.portal.progress(ref).then(lookup/* orNull */.Xd));
        if (progress instanceof missing_reports/* Missing */.JR)
            return matters ? progress : missing_reports/* UNNEEDED */.Jn;
        if (progress?.state === 'failed')
            return new missing_reports/* Missing */.JR('refused', `The analysis of ${ref.version} has failed.`);
        if (progress?.state !== 'done' && !matters)
            return missing_reports/* UNNEEDED */.Jn;
        const report = await (0,load/* loadEarlier */.Nz)(this.world, ref, own.engine, notes);
        return report instanceof missing_reports/* Missing */.JR ? report : { version: ref.version, report };
    }
}

// EXTERNAL MODULE: ./src/app/release/approval.ts
var approval = __webpack_require__(4014);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/notes.ts
var core_notes = __webpack_require__(7634);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/app/publish/vex.ts
var vex = __webpack_require__(4824);
// EXTERNAL MODULE: ./src/app/result.ts
var app_result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/app/store/file-upload.ts
var file_upload = __webpack_require__(6973);
;// CONCATENATED MODULE: ./src/app/release/attach.ts








const MAX_ASSET_BYTES = 2 * 1024 ** 3;
const VEX_FILE = 'openvex.json';
const DRAFT_FIRST = 'Create the release as a draft, run the gate, and publish the release afterwards.';
function earnsEvidence(verdict, warnOnly) {
    return verdict === 'pass' || (verdict === 'fail' && warnOnly);
}
/** Finds the release that takes the evidence. It runs before any upload, so that a hopeless run costs nothing. */
async function findDestination(forge, tag) {
    if (tag === null)
        throw new errors/* GateError */.ue('`attach-to-release` needs a tag, and this run has none.', 'Set `tag`.');
    if (forge === null) {
        throw new errors/* GateError */.ue('`attach-to-release` needs GitHub.', 'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.');
    }
    const [release, ...others] = await forge.releases.find(tag);
    if (release === undefined) {
        const remedy = `${DRAFT_FIRST} A draft is visible only with the permission \`contents: write\`.`;
        throw new errors/* GateError */.ue(`There is no release for the tag ${tag} to attach the evidence to.`, remedy);
    }
    if (others.length > 0) {
        const message = `${others.length + 1} draft releases name the tag ${tag}, so it is ambiguous which takes the evidence.`;
        throw new errors/* GateError */.ue(message, 'Delete all but one of the drafts.');
    }
    if (release.immutable && !release.draft) {
        throw new errors/* GateError */.ue(`The release of ${tag} is published and immutable, so nothing can be attached.`, DRAFT_FIRST);
    }
    return { tag, release, releases: forge.releases };
}
/** Puts evidence on one release. */
class Attacher {
    world;
    destination;
    ownProject;
    resultOf;
    /** By `describeRef`. */
    results = new Map();
    constructor(world, destination, 
    /** The project that an asset's name leaves out. */
    ownProject, resultOf) {
        this.world = world;
        this.destination = destination;
        this.ownProject = ownProject;
        this.resultOf = resultOf;
    }
    async reports({ ref, name, files }) {
        const oversized = files.find(({ size }) => size >= MAX_ASSET_BYTES);
        if (oversized) {
            throw new errors/* GateError */.ue(`${oversized.name} has ${(0,units/* formatBytes */.z3)(oversized.size)}, and a release asset must be under 2 GiB.`, 'It is saved in `report-dir`. Keep it elsewhere, and use `archive` instead of `attach-to-release`.');
        }
        const attached = [];
        try {
            for (const file of files) {
                // GitHub refuses an empty asset, and a CSV report with no rows can be one.
                attached.push(await this.attach(file.size > 0 ? file : ['\n'], this.assetName(ref, name, file.name)));
            }
            return { shown: { attached } };
        }
        catch (error) {
            return { shown: { attached, error: (0,errors/* toProblem */.H8)(error) } };
        }
    }
    /** Attaches the VEX file, or removes an earlier run's when this one has nothing to say. */
    async vex(name, artifact, verdict) {
        const content = await (0,vex/* vexJson */.y)(this.resultOf(verdict, artifact), this.world.clock.now());
        if (content)
            return [await this.attach(content, this.assetName(artifact, name, VEX_FILE))];
        await this.detach(this.assetName(artifact, name, VEX_FILE));
        return [];
    }
    /** For a run that attaches nothing: the waivers behind an earlier run's VEX file may be gone, and be the cause. */
    async withdrawVex(name, artifact, notes) {
        const asset = this.assetName(artifact, name, VEX_FILE);
        if (await notes.orWarn(`An earlier ${asset} may still be on the release.`, this.detach(asset)))
            notes.notice(`${asset} is removed from the release, since this run does not confirm it.`);
    }
    /** The result lists the files that belong to it, so it comes after them. `verdict` is that of the whole run. */
    async result(name, artifact, verdict) {
        const asset = this.assetName(artifact, name, 'result.json');
        // Noted first, so that a VEX file does not outlast a result that could not be attached.
        const own = { name };
        this.results.set((0,versions_names/* describeRef */.Ro)(artifact), own);
        const attached = [...artifact.attached, ...(await this.vex(name, artifact, verdict)), asset];
        own.asset = await this.attach((0,app_result/* resultJson */.y3)(this.resultOf(verdict, { ...artifact, attached })), asset);
        return { shown: { attached } };
    }
    /** A result that was attached before something else failed must not go on saying that the run passed. */
    async correctResults(items) {
        const corrected = [];
        for (const { result: reached, state } of items) {
            const { name, asset } = this.results.get((0,versions_names/* describeRef */.Ro)(reached)) ?? {};
            const notes = new core_notes/* Notes */.u();
            if (name !== undefined)
                await this.withdrawVex(name, reached, notes);
            const result = { ...reached, attached: reached.attached.filter((each) => !each.endsWith(`.${VEX_FILE}`)) };
            if (asset)
                await notes.orWarn(`${asset} still has the earlier verdict.`, this.attach((0,app_result/* resultJson */.y3)(this.resultOf('error', result)), asset));
            corrected.push({ state, result: { ...result, notes: [...result.notes, ...notes.all] } });
        }
        return corrected;
    }
    assetName({ project, version }, name, fileName) {
        return (0,evidence_names/* assetName */.S)(project === this.ownProject ? null : project, name, version, fileName);
    }
    async detach(asset) {
        const { release, releases, tag } = this.destination;
        const wasThere = await releases.detach(release, asset);
        if (wasThere)
            this.world.log.info(`Removed ${asset} from the release of ${tag}.`);
        return wasThere;
    }
    async attach(source, asset) {
        const { files, log } = this.world;
        const { release, releases, tag } = this.destination;
        const file = 'path' in source ? source : await files.write(await files.scratchPath('asset'), source);
        const content = new file_upload/* FileUpload */.e(this.world, { ...file, name: asset });
        await releases.attach(release, asset, content, await content.sha256());
        log.info(`Attached ${asset} to the release of ${tag}.`);
        return asset;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/model/report-types.ts
var report_types = __webpack_require__(447);
// EXTERNAL MODULE: ./src/app/analysis/download.ts
var download = __webpack_require__(3264);
;// CONCATENATED MODULE: ./src/app/release/evidence.ts









/** Saves the reports that were asked for under `report-dir`. */
class EvidenceSaver {
    world;
    event;
    settings;
    attaches;
    publicity;
    constructor(world, event, settings, 
    /** Whether a release's files are meant to be attached. */
    attaches) {
        this.world = world;
        this.event = event;
        this.settings = settings;
        this.attaches = attaches;
    }
    async save(subject, notes, result) {
        const { world, settings } = this;
        const { ref, analysis, name } = subject;
        const attaches = this.attaches && !(0,versions_names/* isPreview */.bU)(ref.version);
        const wanted = [...(settings.archive || attaches ? ['archive'] : []), ...settings.reports];
        if (wanted.length === 0)
            return { files: [] };
        const mayLeak = wanted.some(report_types/* mayHoldKeys */.pz) && !settings.allowPublicSecrets && (await (this.publicity ??= this.isPublic()));
        const { danger, json } = mayLeak
            ? await this.keyDanger(subject, result)
            : { danger: null, json: subject.copies.json };
        const downloaded = new Map();
        for (const type of wanted.filter((each) => danger === null || !(0,report_types/* mayHoldKeys */.pz)(each))) {
            const atHand = type === 'json' ? json : type === 'diff' ? subject.copies.diff : undefined;
            if (type === 'diff' && !atHand && !(0,model_analysis/* baselineDiff */.DL)(analysis.checks)) {
                notes.notice('There is no diff report to save, since this version was compared with none.');
            }
            else
                downloaded.set(type, atHand ?? (await this.download(subject, type)));
        }
        // Most of these files do not say whose they are, so the version must still be ours after the last of them.
        await (0,wait/* confirmOurs */.eW)(world, ref, analysis.sha256);
        const files = [];
        for (const [type, path] of downloaded) {
            const destination = (0,external_node_path_.join)(await world.files.reportDir(), name, (0,report_types/* reportFileName */.cq)(type, settings.purlType));
            files.push(await world.files.write(destination, world.files.read(path)));
            await world.files.remove(path);
        }
        const shown = { reports: files.map((file) => `${name}/${file.name}`) };
        if (danger === null)
            return { files, shown };
        const message = `The archive and the \`json\` report are withheld: they can hold private keys, this repository is public, and ${danger}.`;
        const remedy = 'Remove the secrets from the artifact, or set `allow-public-secrets: true` if they are harmless.';
        if (attaches && earnsEvidence(result.verdict, settings.warnOnly)) {
            return {
                files,
                shown: { ...shown, error: { message: `${message} So nothing is attached to the release.`, remedy } },
            };
        }
        notes.warn(`${message} ${remedy}`);
        return { files, shown };
    }
    async download({ ref, analysis }, type) {
        const path = await this.world.files.scratchPath(type);
        (0,lookup/* required */.mw)(await (0,download/* untilExported */.uS)(this.world, ref, type, analysis.sha256, () => this.world.portal.download(ref, type, path)));
        return path;
    }
    /** Why the files that can hold private keys must not be saved, or null. */
    async keyDanger({ ref, analysis, copies, holdsPrivateKey }, { assessments }) {
        const secrets = [analysis.checks.assessments.secrets, assessments.find(({ name }) => name === 'secrets')];
        if (secrets.some((each) => each?.status !== 'pass'))
            return { danger: 'the secrets assessment is not `pass`', json: copies.json };
        const fetched = holdsPrivateKey === undefined ? (0,lookup/* required */.mw)(await (0,download/* fetchDigest */.x7)(this.world, ref, analysis.sha256, 'subject')) : null;
        const danger = (fetched?.value.holdsPrivateKey ?? holdsPrivateKey) ? 'the report holds a private key' : null;
        return { danger, json: fetched?.path ?? copies.json };
    }
    /**
     * A repository counts as public unless GitHub says that it is not. A re-run gets its first attempt's event, so that
     * event's "private" can be out of date. A folder outside a workflow is the user's own.
     */
    async isPublic() {
        const { event, world } = this;
        if (event.repository === null)
            return false;
        if (event.isPublic)
            return true;
        const fallback = event.isPublic ?? true;
        try {
            return (await world.forge?.isPublic()) ?? fallback;
        }
        catch (error) {
            world.log.info(`Taking the repository for ${fallback ? 'public' : 'private, as the event says'}. ${(0,errors/* survivable */.K1)(error)}`);
            return fallback;
        }
    }
}

// EXTERNAL MODULE: ./src/core/options/table.ts + 2 modules
var table = __webpack_require__(253);
// EXTERNAL MODULE: ./src/app/release/retire.ts
var retire = __webpack_require__(5442);
;// CONCATENATED MODULE: ./src/app/release/index.ts







/** Says what the inputs for releases come to, where that is nothing yet. */
function previewRelease(settings, hasRelease, tag, notes) {
    const asked = ['attachToRelease', 'markReleased', 'approveOnPass'].filter((key) => settings[key]);
    const names = asked.map((key) => `\`${(0,table/* inputName */.yu)(key)}\``).join(', ');
    if (names !== '' && !hasRelease)
        notes.notice(`This is a preview, so nothing is done for ${names}.`);
    else if (settings.dryRun && settings.command === 'adopt')
        notes.notice('Unless it holds malware, the run would mark the version as released.');
    else if (names !== '' && settings.dryRun) {
        notes.notice(`After a pass, the run would act on ${names}${tag ? `, with the release of ${tag}` : ''}.`);
    }
}
function whyNotPromoted({ command, approveOnPass, markReleased }, version) {
    const undone = [approveOnPass && 'approved', markReleased && 'marked as released'].filter(Boolean).join(' or ');
    const fact = `${version} is not ${undone}, since the run's verdict is \`fail\`.`;
    return command === 'adopt'
        ? fact
        : `${fact} To make a release that has shipped the baseline with its findings, use the command \`adopt\`.`;
}
/** The release stage. Each part is finished for all artifacts before the next, so that one's failure promotes none. */
async function release(world, settings, terms, judged) {
    const { approveOnPass, markReleased, warnOnly } = settings;
    const { destination, reason } = terms;
    const items = [...judged];
    const promotes = () => (approveOnPass || markReleased) && (0,app_item/* verdictOf */.Vj)(items) === 'pass';
    const goesAhead = () => earnsEvidence((0,app_item/* verdictOf */.Vj)(items), warnOnly);
    const forEachRelease = async (isDue, part) => {
        for (const [index, item] of items.entries()) {
            if (!(0,versions_names/* isPreview */.bU)(item.result.version) && isDue())
                items[index] = await (0,app_item/* advance */.np)(item, part);
        }
    };
    await forEachRelease(promotes, ({ ref }) => (0,approval/* assertPromotable */.OP)(world.portal, ref));
    const attacher = destination && new Attacher(world, destination, terms.ownProject, terms.resultOf);
    if (attacher) {
        await forEachRelease(goesAhead, (evidence) => attacher.reports(evidence));
        await forEachRelease(goesAhead, ({ name }, _, artifact) => attacher.result(name, artifact, (0,app_item/* verdictOf */.Vj)(items)));
        await forEachRelease(() => !goesAhead(), async ({ name }, notes, artifact) => {
            if (artifact.attached.length > 0)
                return;
            notes.notice(`Its evidence is not attached, since the run's verdict is \`${(0,app_item/* verdictOf */.Vj)(items)}\`.`);
            await attacher.withdrawVex(name, artifact, notes);
        });
    }
    await forEachRelease(() => (0,app_item/* verdictOf */.Vj)(items) === 'pass', async ({ ref, releaseDate, usedWaivers }, notes, { sha256 }) => {
        if (approveOnPass)
            await (0,approval/* moveApproval */.J$)(world, ref, { move: 'approve', reason, sha256, waivers: usedWaivers.size, marksReleased: markReleased }, notes);
        if (!markReleased && releaseDate === undefined)
            return;
        await (0,wait/* confirmOurs */.eW)(world, ref, sha256);
        await world.portal.setReleaseDate(ref, releaseDate ?? (await (0,approval/* releaseDateOf */.Hi)(world, ref)), markReleased);
        if (markReleased)
            notes.notice(`${(0,versions_names/* describeRef */.Ro)(ref)} is marked as released.`);
    });
    await forEachRelease(() => (approveOnPass || markReleased) && (0,app_item/* verdictOf */.Vj)(items) === 'fail', ({ ref }, notes) => notes[warnOnly ? 'warn' : 'notice'](whyNotPromoted(settings, (0,versions_names/* describeRef */.Ro)(ref))));
    for (const [index, item] of items.entries()) {
        if ((0,app_item/* verdictOf */.Vj)(items) === 'error')
            break;
        const outcome = goesAhead() ? 'passed' : 'failed';
        items[index] = await (0,app_item/* advance */.np)(item, ({ retiring }, notes) => (0,retire.retireReleases)(world, terms.past, retiring, outcome, notes));
    }
    return attacher && (0,app_item/* verdictOf */.Vj)(items) === 'error' ? attacher.correctResults(items) : items;
}

;// CONCATENATED MODULE: ./src/app/commands/conclude.ts












/** Each can hold two large reports in memory. */
const PARALLEL_JUDGEMENTS = 4;
/** Reads the policy and finds the release first, so that a hopeless run costs nothing. */
async function openConclusion(run, past, loading, refs) {
    const { options, event } = run;
    const hasRelease = refs.some(({ version }) => !(0,versions_names/* isPreview */.bU)(version));
    const [policy, destination] = await Promise.all([
        loading,
        options.attachToRelease && hasRelease ? findDestination(run.forge, run.tag) : null,
    ]);
    previewRelease(options, hasRelease, destination?.tag, run.notes);
    const judge = new app_judge/* Judge */.I(run, policy);
    const storedJudge = new StoredJudge(run, judge, past.inspector, event, options);
    const evidence = new EvidenceSaver(run, event, options, destination !== null);
    const names = (0,evidence_names/* evidenceNames */.Y)(refs);
    const limit = (0,p_limit/* default */.A)(PARALLEL_JUDGEMENTS);
    return {
        async judge(item, index) {
            const analysed = await (0,app_item/* advance */.np)(item, async ({ ref, sha256, submission }, _, { size }) => (0,wait/* showAnalysis */.YK)(await (0,wait/* awaitChecks */.aA)(run, ref, sha256, submission), size));
            const judged = await limit(() => (0,app_item/* advance */.np)(analysed, (state, notes, { file }) => storedJudge.run(state, file, notes)));
            return (0,app_item/* advance */.np)(judged, async (state, notes, result) => {
                const { ref, baseline, listing, submission } = state;
                const name = names[index] ?? '';
                const retiring = { ref, listing, baseline: baseline.version, keepReleases: submission?.keepReleases };
                return {
                    name,
                    retiring,
                    releaseDate: submission?.releaseDate,
                    ...(await evidence.save({ ...state, name }, notes, result)),
                };
            });
        },
        async release(items) {
            run.notes.all.push(...judge.reviewWaivers(items));
            const record = judge.record(items);
            const terms = {
                destination,
                past,
                reason: (0,approval/* reasonOf */.A3)(options, run.job, run.secrets),
                ownProject: run.repositoryName,
                resultOf: (verdict, artifact) => (0,app_result/* buildResult */.CR)(run, { verdict, artifacts: [artifact], policy: record }),
            };
            return { ...(0,app_result/* endingOf */.z6)(await release(run, options, terms, items)), policy: record };
        },
    };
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

/***/ 4824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ vexJson)
/* harmony export */ });
/* harmony import */ var _formats_json_pieces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6382);

/** The text of a result's VEX file; null when it has nothing to say. */
async function vexJson(result, now) {
    // Most runs waive nothing, and need not load the renderer.
    if (!result.artifacts.some(({ findings }) => findings.some(({ waiver }) => waiver)))
        return null;
    const document = (await __webpack_require__.e(/* import() */ 8963).then(__webpack_require__.bind(__webpack_require__, 8963))).renderVex(result, now);
    return document && (0,_formats_json_pieces_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonPieces */ .M)(document, '  ');
}


/***/ }),

/***/ 4014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Hi: () => (/* binding */ releaseDateOf),
/* harmony export */   J$: () => (/* binding */ moveApproval),
/* harmony export */   OP: () => (/* binding */ assertPromotable)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8865);
/* harmony import */ var _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1270);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1621);
/* harmony import */ var _core_versions_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5461);
/* harmony import */ var _render_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3647);
/* harmony import */ var _analysis_wait_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3151);







/** What the Portal records: the input, or else what was approved and a link to the run. */
function reasonOf({ reason, command }, job, secrets) {
    return (sha256, waivers) => {
        const facts = [
            sha256 && `SHA-256 ${sha256}`,
            waivers !== undefined && (0,_render_units_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(waivers, 'waiver'),
            job.url ?? `artifact-gate ${command}`,
        ];
        return secrets.redact(reason ?? facts.filter(Boolean).join(', ').slice(0, _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_REASON_LENGTH */ .hl));
    };
}
/** Brings a version into the state that `move` leads to. False when it had that state already. */
async function moveApproval(waiter, ref, request, notes) {
    const { portal } = waiter;
    const { move, sha256, dryRun } = request;
    const goal = _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .APPROVAL_AFTER */ .nc[move];
    const standing = await portal.standing(ref);
    if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .isAbsent */ .W0)(standing)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} does not exist.`, 'Check `group`, `project`, `package` and `version`.');
    }
    const plan = (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .planApproval */ .lC)(standing.approval, move);
    if (plan === 'forbidden') {
        const message = `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is ${standing.approval}, so it cannot be ${goal}.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMoves */ .oK)(standing.approval));
    }
    if (plan === 'already' &&
        move === 'approve' &&
        standing.isAutomatic &&
        !standing.released &&
        !request.marksReleased) {
        notes.warn(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} was approved by the Portal itself, which does not count as shipped. Scan it with \`mark-released\`.`);
        return false;
    }
    if (plan === 'already' || dryRun) {
        notes.notice(plan === 'already' ? `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is already ${goal}.` : `Would ${move} ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)}.`);
        return false;
    }
    const approved = move === 'approve' && sha256 !== undefined ? await (0,_analysis_wait_js__WEBPACK_IMPORTED_MODULE_4__/* .confirmOurs */ .eW)(waiter, ref, sha256) : null;
    const reason = request.reason(approved, request.waivers);
    const hasMoved = async () => (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref)).approval === goal;
    await portal.moveApproval(ref, move, reason, hasMoved).catch(async (error) => {
        // Another run may have made the same move just now.
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_) || !(await hasMoved()))
            throw error;
    });
    notes.notice(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is now ${goal}.`);
    return true;
}
/** For a person who turned the version down after its verdict was made. */
async function assertPromotable(portal, ref) {
    const standing = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref));
    if (!(0,_core_versions_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithdrawn */ .r4)(standing))
        return;
    const { message, remedy } = (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .promotionProblem */ .l4)(standing.approval, true);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, remedy);
}
/** The date for a version that is marked as released without one. A re-run keeps the first run's. */
async function releaseDateOf({ portal, clock }, ref) {
    return (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref)).releaseDate ?? new Date(clock.now()).toISOString().replace(/\.\d+/, '');
}


/***/ }),

/***/ 5442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   retireReleases: () => (/* binding */ retireReleases)
/* harmony export */ });
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8865);
/* harmony import */ var _core_storage_retention_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2167);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);
/* harmony import */ var _store_delete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4654);
/* harmony import */ var _store_upload_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(503);





/** Applies `keep-releases`. Without a pass, only failed releases and prereleases that never shipped go. */
async function retireReleases(world, past, retiring, outcome, notes) {
    const { ref, keepReleases, listing, doomed = [] } = retiring;
    const { size } = new Set([...listing.map(({ name }) => name), ref.version].filter((name) => !(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(name)));
    if (keepReleases === undefined && size >= _core_storage_retention_js__WEBPACK_IMPORTED_MODULE_0__/* .WARN_FROM_RELEASES */ .XN) {
        notes.warn(`The package holds ${size} releases and will soon be full. Set \`keep-releases\`.`);
    }
    if (size <= (keepReleases ?? Infinity) || (0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(ref.version))
        return;
    const read = async () => {
        const listed = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(await world.portal.listVersions(ref)) ?? [];
        const stored = (await (0,_store_upload_order_js__WEBPACK_IMPORTED_MODULE_3__/* .inUploadOrder */ .F)(world.portal, ref, listed)).map(({ name }) => name);
        return past.surplus(retiring, stored.filter((name) => !doomed.includes(name)));
    };
    for (const { version, isExpendable } of (await notes.orWarn('No release was deleted.', read())) ?? []) {
        if (outcome === 'dry-run')
            notes.notice(`Would delete ${version}${isExpendable ? '' : ' after a pass'}, as \`keep-releases\` asks.`);
        else if (outcome === 'passed' || isExpendable) {
            await notes.orWarn(`${version} was kept.`, (0,_store_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteVersion */ .C)(world, { ...ref, version }, 'keep-releases', notes));
        }
    }
}


/***/ }),

/***/ 9165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ assetName),
/* harmony export */   Y: () => (/* binding */ evidenceNames)
/* harmony export */ });
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(299);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);


/** Leaves room, within the 255 characters of a file name, for a report's name and a temporary ending. */
const MAX_STEM_LENGTH = 200;
/** A name for each artifact that is safe as a folder and in an asset, and unique even where letter case is ignored. */
function evidenceNames(refs) {
    const names = refs.map((ref) => (0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(ref.package));
    const isShared = (name) => names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
    return refs.map((ref, index) => {
        const name = names[index] ?? '';
        return isShared(name) ? `${name}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(8, ref.project, ref.package, ref.version)}` : name;
    });
}
/**
 * `project` is given where it is not the repository's own, since several projects can share one release. Its two
 * hyphens keep the package `app` of the project `web` from replacing the assets of the package `web-app`.
 */
function assetName(project, evidenceName, version, fileName) {
    const stem = `${project === null ? '' : `${(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(project)}--`}${evidenceName}-${(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(version)}`;
    const short = stem.length > MAX_STEM_LENGTH ? `${stem.slice(0, MAX_STEM_LENGTH)}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(8, stem)}` : stem;
    return `${short}.${fileName}`;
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