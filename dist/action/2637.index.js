"use strict";
exports.id = 2637;
exports.ids = [2637,3440,3264];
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

/***/ 4847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LB: () => (/* binding */ checkQuota),
  TE: () => (/* binding */ lookUp),
  yF: () => (/* binding */ queriesOf),
  zS: () => (/* binding */ readAccess),
  t1: () => (/* binding */ withPackagesKnown),
  UX: () => (/* binding */ withReports)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/dependencies/judge.ts + 1 modules
var judge = __webpack_require__(3658);
// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
;// CONCATENATED MODULE: ./src/core/dependencies/quota.ts
/** Whether the quota counts packages or requests is not documented, so it is `short` only when it is so both ways. */
function quotaOutlook(left, packages, batchSize) {
    if (left >= packages)
        return 'enough';
    return left >= Math.ceil(packages / batchSize) ? 'doubtful' : 'short';
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/options/community-access.ts
var community_access = __webpack_require__(9846);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
;// CONCATENATED MODULE: ./src/app/dependencies/look-up.ts











// The stage that asks the Community catalogue about packages.
const PARALLEL_REPORTS = 4;
/** Null when there is none to use, and `check` then knows why. */
function readAccess(run, check) {
    const { options, inputs } = run;
    if (!['communityToken', 'communityPassword', 'token'].some((key) => inputs.given.has(key))) {
        check.missingCredential(options.portalUrl !== undefined && !options.communityUrl ? 'token' : 'community-token');
        return null;
    }
    // A setting that could not be read is absent from the options, and would be reported a second time.
    if (inputs.problems.length > 0)
        return null;
    try {
        return (0,community_access/* chooseCommunityAccess */.p)({
            'community-token': options.communityToken,
            'community-user': options.communityUser,
            'community-password': options.communityPassword,
            'community-url': options.communityUrl,
            'portal-url': options.portalUrl,
            token: options.token,
        });
    }
    catch (error) {
        check.add((0,errors/* survivable */.K1)(error));
        return null;
    }
}
function queriesOf(dependencies) {
    return dependencies.flatMap(({ query }) => (typeof query === 'string' ? [] : [query]));
}
/** `fewer` says how to look up fewer packages. */
async function checkQuota(catalogue, count, notes, fewer) {
    const left = await catalogue.remainingQuota();
    if (left === null)
        return;
    const outlook = quotaOutlook(left, count, catalogue.batchSize);
    const state = `The Community quota has ${(0,units/* plural */.LS)(left, 'request')} left this month, for ${(0,units/* plural */.LS)(count, 'package')}.`;
    if (outlook === 'doubtful')
        notes.warn(`${state} It may run out.`);
    if (outlook === 'short') {
        throw new errors/* GateError */.ue(`${state} The run could not finish, so nothing was looked up.`, `${fewer}, or raise the quota.`);
    }
}
async function lookUp(catalogue, dependencies) {
    const queries = queriesOf(dependencies);
    const answers = await catalogue.lookUp(queries);
    const listings = new Map(queries.map((query, index) => [query, answers[index]]));
    return dependencies.map((dependency) => {
        const { query } = dependency;
        const listing = typeof query === 'string' ? (0,dependencies_listing/* unlisted */.B$)(query) : listings.get(query);
        if (listing instanceof errors/* GateError */.ue)
            throw listing;
        return { dependency, listing: listing ?? (0,dependencies_listing/* unlisted */.B$)('The catalogue gave no answer for it.'), report: null };
    });
}
/** A 404 does not say whether the package or only the version is missing, and `min-age` has to know. */
async function withPackagesKnown(catalogue, all, rules, log) {
    const packageOf = (checked) => {
        const { query } = checked.dependency;
        const isInDoubt = rules.minAgeHours > 0 && !checked.listing.isPackageKnown && !(0,judge/* isOnEasierTerms */.iO)(checked, rules);
        return isInDoubt && typeof query !== 'string' ? { ...query, version: '' } : null;
    };
    const questions = new Map(all.flatMap((each) => packageOf(each) ?? []).map((purl) => [(0,model_purl/* formatPurl */.dd)(purl), purl]));
    if (questions.size === 0)
        return all;
    log.info(`Looking up ${(0,units/* plural */.LS)(questions.size, 'package')} again without a version, for \`min-age\`.`);
    const answers = await catalogue.lookUp([...questions.values()]);
    const listings = new Map([...questions.keys()].map((key, index) => [key, answers[index]]));
    return all.map((checked) => {
        const purl = packageOf(checked);
        const listing = purl && listings.get((0,model_purl/* formatPurl */.dd)(purl));
        if (listing instanceof errors/* GateError */.ue)
            throw listing;
        return listing?.isPackageKnown ? { ...checked, listing: (0,dependencies_listing/* mergeListings */.WF)(listing, checked.listing) } : checked;
    });
}
/** Adds the reports of the packages that block. */
async function withReports(catalogue, all, failOn, notes, { maxFailures = 1, rules }) {
    const gaps = {};
    let failures = 0;
    const reported = await (0,p_limit/* default */.A)(PARALLEL_REPORTS).map(all, async (checked) => {
        const { query, component } = checked.dependency;
        if (typeof query === 'string' || failures >= maxFailures || !(0,judge/* needsReport */.s9)(checked, failOn, rules))
            return checked;
        const report = await (0,load/* orMissing */.Mr)(catalogue.report(query).then(lookup/* orNull */.Xd));
        if (report instanceof missing_reports/* Missing */.JR)
            gaps.packages = report;
        if (failures < maxFailures)
            failures = report instanceof missing_reports/* Missing */.JR ? failures + 1 : 0;
        if (report === null)
            notes.notice(`The catalogue has no report that names the findings of \`${component.purl}\`.`);
        return { ...checked, report: (0,missing_reports/* present */.Eb)(report) };
    });
    return { reported, gaps };
}


/***/ }),

/***/ 5011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ parseDecorated),
/* harmony export */   h: () => (/* binding */ undecorated)
/* harmony export */ });
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);
/* harmony import */ var _npm_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7804);


// What tools that write SBOMs leave on a package's name and version.
/** pnpm's peers, as in `2.3.4_host@7.0.0` and `2.3.4(host@7.0.0)`. No version of npm has either mark. */
const PEERS = /^(\d+\.\d+\.\d+[a-z\d.+-]*)[_(].*/is;
const PEERS_IN_PURL = /^(pkg:npm\/(?:[^/@]+\/|@[^/]+\/)?[^/@]+@\d+\.\d+\.\d+[a-z\d.+-]*)(?:[_(]|%28)[^?#]*/i;
const GEM_PLATFORM = /-(java|jruby|universal|(x86|x64|arm|aarch|i[3-6]86|mingw|mswin)[\w.]*)(-.*)?$/;
/** An unencoded `@` among the peers would be read as the start of the version. */
function parseDecorated(text) {
    return (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(text.replace(PEERS_IN_PURL, '$1'));
}
/** The package as its registry knows it. */
function undecorated(purl, fullName) {
    const { type, name, version } = purl;
    if (type === 'pypi')
        return { purl: { ...purl, name: name.replace(/\[.*/s, '') }, origin: 'registry' };
    if (type === 'gem')
        return { purl: { ...purl, version: version.replace(GEM_PLATFORM, '') }, origin: 'registry' };
    if (type !== 'npm')
        return { purl, origin: 'registry' };
    // Yarn's version for a workspace.
    if (version === '0.0.0-use.local')
        return { purl, origin: 'local' };
    const target = (0,_npm_source_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveAlias */ .Zg)(fullName, version.replace(PEERS, '$1'));
    const origin = (0,_npm_source_js__WEBPACK_IMPORTED_MODULE_1__/* .originOfRange */ .FT)(target.requirement);
    // What stands in the version's place is an address then, which can hold a credential.
    return { purl: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .purlOf */ .VA)(type, target.name, origin === 'registry' ? target.requirement : ''), origin };
}


/***/ }),

/***/ 5845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Holdings)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9162);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6144);


/** What a base holds, so that a change is not blamed for it. */
class Holdings {
    scopeCounts;
    /** True for what is held for development alone. */
    scopes = new Map();
    /** With `scopeCounts`, a package was let in on easier terms for development, and is new once it runs. */
    constructor(scopeCounts) {
        this.scopeCounts = scopeCounts;
    }
    add(held) {
        const key = keyOf(held);
        this.scopes.set(key, held.isDevelopment && (this.scopes.get(key) ?? true));
    }
    has(held) {
        const wasForDevelopment = this.scopes.get(keyOf(held));
        return wasForDevelopment !== undefined && !(this.scopeCounts && wasForDevelopment && !held.isDevelopment);
    }
}
function keyOf({ ecosystem, name, version, source }) {
    const exact = (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .exactVersion */ .y)(ecosystem, version);
    return `${ecosystem}\n${(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .R)(ecosystem, name)}\n${exact === null ? version : (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .versionKey */ ._5)(ecosystem, exact)}\n${source}`;
}


/***/ }),

/***/ 3658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wx: () => (/* binding */ ON_THEIR_OWN),
  iO: () => (/* binding */ isOnEasierTerms),
  nj: () => (/* binding */ judgeDependencies),
  s9: () => (/* binding */ needsReport)
});

// EXTERNAL MODULE: ./src/core/findings/advisories.ts
var advisories = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/core/findings/compare.ts
var compare = __webpack_require__(8681);
// EXTERNAL MODULE: ./src/core/gate/fail-on.ts
var fail_on = __webpack_require__(9281);
// EXTERNAL MODULE: ./src/core/gate/ruling.ts
var ruling = __webpack_require__(5654);
// EXTERNAL MODULE: ./src/core/gate/verdict.ts + 3 modules
var verdict = __webpack_require__(5646);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
// EXTERNAL MODULE: ./src/core/findings/blank.ts
var blank = __webpack_require__(7012);
// EXTERNAL MODULE: ./src/core/findings/rules.ts
var rules = __webpack_require__(6917);
// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
;// CONCATENATED MODULE: ./src/core/dependencies/findings.ts





/** All that the catalogue holds against one package. The package's own file stands for the artifact. */
function findingsOf(checked, failOn) {
    const { dependency, listing, report } = checked;
    const rules = rulesOf(checked);
    const advisories = advisoriesOf(checked, rules);
    const detailed = [...advisories, ...violationsOf(rules, advisories)];
    const files = report?.sha256 ? [{ path: '', sha256: report.sha256 }] : [];
    return [...marksOf(listing, failOn), ...detailed, ...summariesOf(checked, detailed)].map((draft) => (0,blank/* newFinding */.iD)({
        ...(draft.status === 'fail' && { severity: 'high' }),
        ...draft,
        component: dependency.component,
        files,
    }));
}
function rulesOf({ listing, report }) {
    return (report?.rules ?? []).map((rule) => (0,rules/* rateRule */.h)(rule, listing.assessments));
}
/** What the listing says besides its six assessments. */
function marksOf(listing, failOn) {
    const { incidents, allMalicious, quarantined, repository } = listing;
    const marks = incidents.map(incidentMark);
    if (allMalicious && !incidents.includes('malware')) {
        marks.push(malwareMark('malware-incident', 'Every known version of this package is malware.'));
    }
    if (quarantined)
        marks.push(malwareMark('quarantined', 'The catalogue has put this package in quarantine.'));
    if (repository && repository.status !== 'pass') {
        const title = repository.label || `The repository assessment is ${repository.status}.`;
        const advice = "Review the package's registry entry and source repository.";
        marks.push({ id: 'repository', assessment: 'tampering', status: repository.status, title, advice });
    }
    const unknown = (0,dependencies_listing/* whyUnknown */.FG)(listing, failOn);
    if (unknown !== null)
        marks.push({ id: 'unknown-package', assessment: 'unknown', status: 'warning', title: unknown });
    return marks;
}
function malwareMark(id, title) {
    return { id, assessment: 'malware', status: 'fail', title };
}
function incidentMark(kind) {
    if (kind === 'malware')
        return malwareMark('malware-incident', 'This version was reported as malware.');
    const [id, title] = kind === 'removal'
        ? ['removed', 'This version was removed from its registry.']
        : ['incident', `The catalogue records an incident for this version${kind && `: ${kind}`}.`];
    return { id, assessment: 'tampering', status: 'fail', title, advice: 'Find out why, and move to another version.' };
}
function advisoriesOf({ listing, report }, rules) {
    /** The assessment's word stands in for a rule that the report leaves out. */
    const rulesNamed = (id) => {
        const described = rules.filter((rule) => rule.id === id);
        const status = listing.assessments.vulnerabilities?.rules.get(id);
        if (described.length > 0 || status === undefined)
            return described;
        const blank = { category: '', description: '', priority: null, effort: null, fileIds: [], hasExclusions: false };
        return [{ ...blank, id, status, severity: 'unknown', assessment: 'vulnerabilities' }];
    };
    return [...(report?.advisories ?? [])].map(([id, described]) => (0,advisories/* advisoryFinding */.Jt)({ id, component: null, files: [], via: [] }, described, (0,advisories/* ruleIdsOf */.mZ)(described).flatMap(rulesNamed)));
}
/** The broken rules that no advisory accounts for. */
function violationsOf(rules, advisories) {
    const explained = new Set(advisories.flatMap((finding) => finding.rules));
    return rules
        .filter(({ id, status }) => status !== 'pass' && !explained.has(id))
        .map(({ id, assessment, status, description, severity, priority }) => {
        const title = description || `The package breaks rule ${id}.`;
        return { id, assessment, status, title, severity, priority, rules: [id] };
    });
}
/**
 * An assessment that the report does not spell out is a finding itself. It lists only its worst risk, and others may
 * stand behind that, so the finding names no rule: a waiver for one rule or advisory does not lift it.
 */
function summariesOf({ listing, report }, detailed) {
    const described = new Set(report?.rules.map(({ id }) => id));
    return model_status/* ASSESSMENTS */.kZ.flatMap((name) => {
        const assessment = listing.assessments[name];
        if (assessment === undefined || assessment.status === 'pass')
            return [];
        const { status, label, rules } = assessment;
        const isSpelledOut = [...rules.keys()].every((id) => described.has(id)) &&
            detailed.some((finding) => finding.assessment === name && (0,model_status/* reaches */.O6)(finding.status, status));
        const title = label || `The ${name} assessment is ${status}.`;
        return isSpelledOut ? [] : [{ id: `${name}-assessment`, assessment: name, status, title }];
    });
}

// EXTERNAL MODULE: ./src/core/dependencies/own-rules.ts
var own_rules = __webpack_require__(1683);
;// CONCATENATED MODULE: ./src/core/dependencies/judge.ts









/** Only a package that blocks, or may by the scores of its advisories, is worth the request for its report. */
function needsReport(checked, failOn, rules = own_rules/* NO_RULES */.Wd) {
    const findings = findingsOf(checked, failOn);
    const { vulnerabilities } = checked.listing.assessments;
    const isEased = isOnEasierTerms(checked, rules);
    const topics = isEased ? ruling/* ALWAYS_BLOCKING */.OX : model_status/* ASSESSMENTS */.kZ;
    return ((!isEased && failOn.severity !== undefined && vulnerabilities !== undefined && (0,analysis/* listsRisks */.C7)({ vulnerabilities })) ||
        topics.some((topic) => findings.some(({ assessment, status }) => assessment === topic && (0,fail_on/* blocksAt */.SP)(status, failOn[topic]))) ||
        unexplainedChecks({ ...checked, findings }).some(({ status }) => (0,fail_on/* blocksAt */.SP)(status, failOn.general)));
}
function isOnEasierTerms({ dependency }, { development }) {
    return development === 'malware' && dependency.named.isDevelopment === true;
}
/** No name, or a waiver for a package of that name would cover all of them. */
const ON_THEIR_OWN = { subject: { package: '', sha256: null }, lifts: 'nothing' };
/** The same gate as for a scan, over all the packages together. */
function judgeDependencies(checked, gaps, policy, today, { subject, lifts, revise, breaches }) {
    const packages = checked.map((each) => ({ ...each, findings: findingsOf(each, policy.failOn) }));
    const found = withFingerprints(packages.flatMap((each) => [...each.findings, ...(breaches?.(each) ?? [])].map((finding) => each.dependency.named.isDevelopment ? { ...finding, development: true } : finding)));
    const broken = new Set(found.flatMap(({ assessment, component }) => (assessment === 'policy' ? [component] : [])));
    const findings = revise?.(found) ?? found;
    const assessments = Object.fromEntries(model_status/* ASSESSMENTS */.kZ.map((name) => [name, summarise(name, findings)]));
    const checks = packages.flatMap(unexplainedChecks);
    const scanStatus = (0,model_status/* worstStatus */.A4)([...Object.values(assessments), ...checks].map(({ status }) => status));
    const notCovered = packages.filter(({ dependency }) => !dependency.isCovered).length;
    const dependencies = {
        checked: packages.length,
        clean: packages.filter((each) => isClean(each) && !broken.has(each.dependency.component)).length,
        unknown: findings.filter(({ assessment }) => assessment === 'unknown').length,
        ...(notCovered > 0 && { notCovered }),
    };
    const facts = {
        subject,
        checks: { scanStatus, assessments, repro: null, checks },
        assessed: dependencies.checked > dependencies.unknown || scanStatus !== 'pass',
        findings,
        gaps,
        ruleStatuses: worstRuleStatuses(checked),
        lifts,
        diff: 'unwanted',
        wantsRepro: false,
    };
    return { ...(0,verdict/* decideVerdict */.A)(facts, policy, today), scanStatus, dependencies };
}
function withFingerprints(findings) {
    const keyOf = ({ id, component }) => `${id}\n${(0,advisories/* identityOf */.cu)(component, '')}`;
    return (0,compare/* compareFindings */.E)(findings.map((finding) => ({ finding, key: keyOf(finding), marks: [] })), null);
}
function isClean({ listing, findings }) {
    return [listing, ...findings].every(({ status }) => status === 'pass');
}
/** A verdict of the catalogue that no finding accounts for is a check of its own, which no waiver lifts. */
function unexplainedChecks({ dependency, listing: { status }, findings }) {
    const risks = findings.filter(({ assessment }) => assessment !== 'unknown');
    if ((0,model_status/* reaches */.O6)((0,model_status/* worstStatus */.A4)(risks.map((finding) => finding.status)), status))
        return [];
    return [{ kind: 'other', status, label: dependency.component.purl, reference: '', ofRepro: false }];
}
function summarise(name, findings) {
    const risks = findings.filter(({ assessment, status }) => assessment === name && status !== 'pass');
    const status = (0,model_status/* worstStatus */.A4)(risks.map((finding) => finding.status));
    const count = new Set(risks.map(({ component }) => component?.purl)).size;
    const label = count === 0 ? 'Nothing found' : `affected package${count === 1 ? '' : 's'}`;
    return { status, label, count, otherRisks: [], rules: new Map() };
}
/** The gate takes one status for a rule. With the worst, a package that only warns of it cannot excuse another. */
function worstRuleStatuses(checked) {
    const statuses = new Map();
    for (const each of checked) {
        const listed = Object.values(each.listing.assessments).flatMap(({ rules }) => [...rules]);
        const described = rulesOf(each).map(({ id, status }) => [id, status]);
        for (const [id, status] of [...listed, ...described]) {
            statuses.set(id, (0,model_status/* worstStatus */.A4)([status, statuses.get(id) ?? 'pass']));
        }
    }
    return statuses;
}


/***/ }),

/***/ 7509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ unlisted),
/* harmony export */   FG: () => (/* binding */ whyUnknown),
/* harmony export */   WF: () => (/* binding */ mergeListings)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9599);

function unlisted(why) {
    return {
        absent: why,
        isPackageKnown: false,
        published: null,
        pending: false,
        assessments: {},
        repository: null,
        status: 'pass',
        incidents: [],
        allMalicious: false,
        quarantined: false,
    };
}
/** One question can get several answers. All that any of them holds against the version counts. */
function mergeListings(a, b) {
    const assessments = {};
    for (const name of _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ) {
        const merged = mergeAssessments(a.assessments[name], b.assessments[name]);
        if (merged)
            assessments[name] = merged;
    }
    return {
        absent: b.absent === null ? null : a.absent,
        isPackageKnown: a.isPackageKnown || b.isPackageKnown,
        published: Math.max(a.published ?? 0, b.published ?? 0) || null,
        pending: a.pending || b.pending,
        assessments,
        repository: mergeAssessments(a.repository, b.repository),
        status: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([a.status, b.status]),
        incidents: [...new Set([...a.incidents, ...b.incidents])],
        allMalicious: a.allMalicious || b.allMalicious,
        quarantined: a.quarantined || b.quarantined,
    };
}
function mergeAssessments(a = null, b = null) {
    if (a === null || b === null)
        return a ?? b;
    const rules = new Map(a.rules);
    for (const [id, status] of b.rules)
        rules.set(id, (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([status, rules.get(id) ?? 'pass']));
    return { ...((0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(a.status, b.status) ? a : b), rules };
}
/** Null when there is a whole verdict. As in a scan, only an assessment that can never block may be missing. */
function whyUnknown({ absent, pending, assessments }, failOn) {
    if (absent !== null)
        return absent;
    if (pending || Object.keys(assessments).length === 0)
        return 'The catalogue has not finished this version.';
    const missing = _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ.filter((name) => !assessments[name] && failOn[name] !== 'never');
    return missing.length > 0 ? `The catalogue has not assessed this version for ${missing.join(', ')}.` : null;
}


/***/ }),

/***/ 9162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ newPackage),
/* harmony export */   R: () => (/* binding */ nameKey)
/* harmony export */ });
function newPackage(fields) {
    const { name, version, statedVersion, origin = 'registry', source = '', place, isDevelopment, requests } = fields;
    // One shape for all, which is quicker to build and to read.
    return { name, version, statedVersion, origin, source, place, dependencies: [], isDevelopment, requests };
}
/** Equal for the spellings that a registry takes for one package. npm holds both `JSONStream` and `jsonstream`. */
function nameKey(ecosystem, name) {
    if (ecosystem === 'pypi')
        return name.toLowerCase().replace(/[-_.]+/g, '-');
    return ['npm', 'gem', 'maven'].includes(ecosystem) ? name : name.toLowerCase();
}


/***/ }),

/***/ 1683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wd: () => (/* binding */ NO_RULES),
/* harmony export */   cF: () => (/* binding */ DEVELOPMENT_LEVELS),
/* harmony export */   og: () => (/* binding */ ownRules)
/* harmony export */ });
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _findings_blank_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7012);
/* harmony import */ var _gate_package_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6056);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3172);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6144);





const DEVELOPMENT_LEVELS = ['all', 'malware'];
const NO_RULES = { minAgeHours: 0, deny: [], development: 'all' };
const HOUR_MS = 3_600_000;
function formatAge(hours) {
    return hours % 24 === 0 ? `${hours / 24}d` : `${hours}h`;
}
/** Gives what the policy itself holds against a package, whatever the catalogue's verdict. */
function ownRules({ minAgeHours, deny }, now) {
    const denied = deny.flatMap((text) => (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePurl */ .$l)(text) ?? []);
    return ({ dependency: { component }, listing }) => {
        const own = denied.length > 0 ? (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePurl */ .$l)(component.purl) : null;
        const isDenied = (named) => own !== null &&
            (0,_gate_package_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPackage */ .L)(named, own) &&
            (named.version === '' || (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameVersion */ .p)(own.type, named.version, own.version));
        const youth = minAgeHours > 0 ? whyTooNew(listing, minAgeHours, now) : null;
        const drafts = [
            denied.some(isDenied) && {
                ...{ id: 'denied', title: "The policy's `deny` lists this package." },
                advice: 'Remove it, or use another package in its place.',
            },
            youth !== null && { id: 'too-new', title: youth, advice: 'Wait, or use an older version.' },
        ];
        return drafts.flatMap((draft) => draft ? (0,_findings_blank_js__WEBPACK_IMPORTED_MODULE_1__/* .newFinding */ .iD)({ ...draft, assessment: 'policy', status: 'fail', component }) : []);
    };
}
function whyTooNew({ absent, published, isPackageKnown }, minAgeHours, now) {
    const rule = `\`min-age\` (${formatAge(minAgeHours)})`;
    if (absent !== null)
        return isPackageKnown
            ? `The catalogue knows the package but not this version, so it may be younger than ${rule}.`
            : null;
    if (published === null)
        return `The catalogue has no date for this version, so it may be younger than ${rule}.`;
    const end = published + minAgeHours * HOUR_MS;
    // Rounded up, so that it no longer blocks at the time that is shown.
    const shown = new Date(Math.ceil(end / 60_000) * 60_000).toISOString();
    const until = `${shown.slice(0, 10)} at ${shown.slice(11, 16)} UTC`;
    return now < end
        ? `This version was published on ${(0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .dayOf */ .kb)(published)}, and is younger than ${rule} until ${until}.`
        : null;
}


/***/ }),

/***/ 2331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ heldAs),
/* harmony export */   lC: () => (/* binding */ toDependencies),
/* harmony export */   m4: () => (/* binding */ withoutBaseline),
/* harmony export */   zs: () => (/* binding */ COVERED_ECOSYSTEMS)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1128);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _decoration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5011);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5845);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9162);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6144);







const COVERED_ECOSYSTEMS = ['npm', 'pypi', 'gem', 'nuget', 'vsx', 'psgallery', 'maven', 'clawhub'];
const LOCK_FILE = /(^|[/.-])(lock(file)?|shrinkwrap)(\.\w+)?$/i;
/** Null for the repository's own code. */
function heldAs(named) {
    return toCandidate(named)[0]?.held ?? null;
}
function withoutBaseline(named, baseline, scopeCounts = false) {
    const holdings = new _holdings_js__WEBPACK_IMPORTED_MODULE_2__/* .Holdings */ .R(scopeCounts);
    for (const { held } of baseline.flatMap(toCandidate))
        holdings.add(held);
    return named.filter((each) => toCandidate(each).some(({ held }) => !holdings.has(held)));
}
/** Each question once. The catalogue may know only one spelling of a version, so each is a question of its own. */
function toDependencies(named) {
    const candidates = named.flatMap(toCandidate);
    const locked = (0,_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(candidates.filter(({ isExact, named }) => isExact && LOCK_FILE.test(named.manifest ?? '')), ({ purl }) => purl && (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(purl));
    const chosen = new Map();
    for (const { held, purl, isExact, ...dependency } of candidates) {
        const pins = (!isExact && purl && locked.get((0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(purl))) || [];
        if (pins.some((pinned) => resolves(pinned.named, dependency.named)))
            continue;
        const { ecosystem, name, version, source, isDevelopment } = held;
        const asked = ecosystem === 'nuget' ? (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .publishedVersion */ .xJ)(ecosystem, version).toLowerCase() : version;
        const key = [ecosystem, (0,_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .R)(ecosystem, name), asked, source].join('\n');
        const known = chosen.get(key);
        if (!known || (known.named.isDevelopment && !isDevelopment))
            chosen.set(key, dependency);
    }
    return [...chosen.values()];
}
function toCandidate(named) {
    const { purl: text, name, version: stated, isDevelopment = false } = named;
    if (named.origin === 'local')
        return [];
    const parsed = (0,_decoration_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDecorated */ .f)(text);
    if (parsed === null) {
        const component = { name: name || text, version: stated, purl: '' };
        const query = text === '' ? 'It has no package URL to look it up by.' : 'Its package URL is malformed.';
        const held = { ecosystem: '', name: component.name, version: stated, source: '', isDevelopment };
        return [{ held, component, named, query, isCovered: true, purl: null, isExact: false }];
    }
    const spelled = parsed.version || (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visible */ .R)(stated);
    const plain = (0,_decoration_js__WEBPACK_IMPORTED_MODULE_1__/* .undecorated */ .h)({ ...parsed, version: spelled }, (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .displayName */ .QC)(parsed));
    if (plain.origin === 'local' && named.origin === undefined)
        return [];
    const isElsewhere = named.origin === 'elsewhere' || plain.origin === 'elsewhere';
    const exact = (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .exactVersion */ .y)(parsed.type, plain.purl.version);
    const purl = { ...plain.purl, version: exact ?? '', qualifiers: {} };
    const component = { name: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .displayName */ .QC)(purl), version: exact ?? plain.purl.version, purl: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPurl */ .dd)(purl) };
    const source = isElsewhere ? named.source || spelled || 'elsewhere' : '';
    const isCovered = COVERED_ECOSYSTEMS.includes(purl.type);
    return [
        {
            held: { ecosystem: purl.type, name: component.name, version: component.version, source, isDevelopment },
            ...{ component, named, isCovered, purl, isExact: exact !== null },
            query: !isCovered
                ? `The catalogue does not cover the ecosystem ${purl.type}.`
                : isElsewhere
                    ? 'It is fetched from a git repository or an archive, and the catalogue judges only what a registry has published.'
                    : queryFor(purl),
        },
    ];
}
function queryFor(purl) {
    const { type, name, version } = purl;
    if (version === '')
        return 'No exact version is named, so there is none to judge.';
    // The package URL specification writes PyPI's underscores as hyphens.
    return { ...purl, name: type === 'pypi' ? name.replaceAll('_', '-') : name, version: (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .publishedVersion */ .xJ)(type, version) };
}
/** GitHub lists a package twice: as the manifest's range, and as the version in the lock file beside or above it. */
function resolves({ manifest: lockFile = '' }, { manifest = '' }) {
    return manifest.startsWith(lockFile.slice(0, lockFile.lastIndexOf('/') + 1)) && !LOCK_FILE.test(manifest);
}


/***/ }),

/***/ 6144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ versionKey),
/* harmony export */   p: () => (/* binding */ isSameVersion),
/* harmony export */   xJ: () => (/* binding */ publishedVersion),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
// How each ecosystem spells a version. Two spellings are equal only where the registry cannot hold both.
const NUGET_FEEDS = ['nuget', 'psgallery'];
/** Words that stand in a version's place. */
const PLACEHOLDER = /^(latest(\.\w+)?|release|unknown|unspecified|noassertion|none)$/i;
const WILDCARD = /(^|\.)x(\.|$)|\+$/i;
/** The one version that the text names, as in `1.2.3`, `== 1.2.3` or `[1.2.3]`. Null for a range or a tag. */
function exactVersion(ecosystem, text) {
    const version = text.trim().replace(/^=+\s*|^\[(.*)\]$/, '$1');
    // To npm, `1.2` is a range.
    if (ecosystem === 'npm')
        return /^v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(version)?.[1] ?? null;
    const start = ecosystem === 'maven' ? /^\w/ : /^v?\d/i;
    const isExact = start.test(version) && /^[\w.+!-]+$/.test(version);
    return isExact && !WILDCARD.test(version) && !PLACEHOLDER.test(version) ? version : null;
}
/** The spelling to ask the catalogue for. NuGet publishes `1.0` and `1.0.0.0` as `1.0.0`. */
function publishedVersion(ecosystem, version) {
    if (ecosystem !== 'nuget')
        return version;
    const [, release, label = ''] = /^(\d+(?:\.\d+){0,3})(-[^+]+)?(?:\+.*)?$/.exec(version) ?? [];
    if (release === undefined)
        return version;
    const [major, minor = '0', patch = '0', revision = '0'] = release.split('.').map(withoutLeadingZeros);
    return [major, minor, patch, ...(revision === '0' ? [] : [revision])].join('.') + label;
}
/** Equal for the spellings of one version. */
function versionKey(ecosystem, version) {
    if (NUGET_FEEDS.includes(ecosystem))
        return publishedVersion('nuget', version).toLowerCase();
    return ecosystem === 'pypi' ? pythonKey(version) : version;
}
function isSameVersion(ecosystem, a, b) {
    return versionKey(ecosystem, a) === versionKey(ecosystem, b);
}
const PYTHON_WORDS = {
    alpha: 'a',
    beta: 'b',
    c: 'rc',
    pre: 'rc',
    preview: 'rc',
    r: 'post',
    rev: 'post',
};
/** After PEP 440: `v1.0.0-RC.1` is `1rc1`. */
function pythonKey(version) {
    // Most are plain numbers, and a lock file has thousands.
    if (/^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){0,3}$/.test(version))
        return version.replace(/(?:\.0)+$/, '');
    const [, release, suffix = '', local = ''] = /^v?((?:\d+!)?\d+(?:\.\d+)*)([^+]*)(.*)$/.exec(version.toLowerCase()) ?? [];
    if (release === undefined)
        return version;
    const numbers = release.split('.').map(withoutLeadingZeros);
    while (numbers.length > 1 && numbers.at(-1) === '0')
        numbers.pop();
    const marks = suffix
        .replace(/^-(?=\d)/, 'post')
        .replace(/[-_.]?([a-z]+)[-_.]?(\d*)/g, (_, word, number) => {
        return `${PYTHON_WORDS[word] ?? word}${withoutLeadingZeros(number || '0')}`;
    });
    return numbers.join('.') + marks + local;
}
function withoutLeadingZeros(number) {
    return number.replace(/^0+(?=\d)/, '');
}


/***/ }),

/***/ 9846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ SEARCH_BATCH_SIZE),
/* harmony export */   p: () => (/* binding */ chooseCommunityAccess)
/* harmony export */ });
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(418);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);


const INTELLIGENCE_URL = 'https://data.reversinglabs.com/api/oss/community/v2';
const FREE_URL = `${INTELLIGENCE_URL}/free`;
/** The most items in one search. A Portal on the free plan takes 5, and answers 413 to more. */
const SEARCH_BATCH_SIZE = { free: 5, intelligence: 50, portal: 50 };
const WAYS_IN = 'Give `community-token` (free), `community-user` with `community-password`, or `portal-url` with `token`.';
/** Community credentials win over the Portal's, which are often set for other commands. */
function chooseCommunityAccess(settings) {
    const { 'community-token': freeToken, 'community-user': user, 'community-password': password } = settings;
    const { 'community-url': url, 'portal-url': portalUrl, token } = settings;
    const base = (fallback) => (url ? address('community-url', url, _addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .parseServiceUrl */ .iO) : fallback);
    if (freeToken && (user || password)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('There are credentials for two tiers of the Community catalogue.', 'Keep either `community-token`, or `community-user` with `community-password`.');
    }
    if (freeToken)
        return { kind: 'free', url: base(FREE_URL), token: freeToken };
    if (user?.includes(':'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-user` cannot hold a colon.', 'Give the user name alone.');
    if (user && password)
        return { kind: 'intelligence', url: base(INTELLIGENCE_URL), user, password };
    if (user)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-user` is set without `community-password`.', 'Set both.');
    if (password)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-password` is set without `community-user`.', 'Set both.');
    if (url) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-url` is set without a Community credential, and the Portal token is never sent there.', 'Give `community-token`, or `community-user` with `community-password`; or leave `community-url` out.');
    }
    if (portalUrl && token) {
        const portal = address('portal-url', portalUrl, _addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePortalUrl */ .TQ);
        return { kind: 'portal', url: `${portal}${_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .PORTAL_API_PATH */ ._x}/community`, token };
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('There is no credential for the Community catalogue.', WAYS_IN);
}
function address(setting, text, parse) {
    try {
        return parse(text);
    }
    catch (error) {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue ? new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`\`${setting}\` ${error.message}.`, 'Correct it.') : error;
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