export const id = 9413;
export const ids = [9413];
export const modules = {

/***/ 9413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verify: () => (/* binding */ verify)
});

// EXTERNAL MODULE: ./src/core/options/read.ts
var read = __webpack_require__(3108);
// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
// EXTERNAL MODULE: ./src/app/portal-views.ts
var portal_views = __webpack_require__(5866);
// EXTERNAL MODULE: ./src/app/store/sources.ts
var store_sources = __webpack_require__(3607);
// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/verification.ts
var verification = __webpack_require__(7556);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var versions_names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/formats/result-file.ts
var result_file = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/app/item.ts
var app_item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/result-files.ts
var result_files = __webpack_require__(3092);
// EXTERNAL MODULE: ./src/app/result.ts
var result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/app/store/targets.ts
var targets = __webpack_require__(3371);
;// CONCATENATED MODULE: ./src/app/verify/subject.ts



/** The version that is asked for. A branch or a pull request names none. */
function wantedVersion(run) {
    const version = (0,targets/* versionTemplate */.vV)(run);
    const isOfEvent = run.options.version === undefined && run.tag === null;
    return isOfEvent && version !== null && (0,versions_names/* isPreview */.bU)(version) ? null : version;
}
function hashed({ files }, described, ref) {
    return (0,app_item/* advance */.np)((0,app_item/* newItem */.SZ)({ ...ref, file: described.shownAs }, {}), async () => {
        const source = await described.open();
        if (!('file' in source))
            throw new Error('An import has no bytes to verify');
        const sha256 = await files.sha256(source.file.path);
        return { sha256, shown: { sha256, size: source.file.size } };
    });
}
function failure(reason) {
    return { verdict: 'fail', blocks: [{ topic: 'release', reason }] };
}
function ofDay(analysis) {
    return analysis?.time ? ` of ${analysis.time.slice(0, 10)}` : '';
}

;// CONCATENATED MODULE: ./src/app/verify/by-results.ts









/** Without the Portal: each file's hash and verdict, as the result files of its release record them. */
async function verifyByResults(run, check, sources) {
    const { options } = run;
    if (options.require)
        check.add('`require` needs the Portal, so it cannot be combined with `from`.');
    const records = await readRecords(run, check);
    if (options.dryRun)
        return (0,result/* endingOf */.z6)([], 'skipped');
    run.notes.warn('Only result files were read. They cannot show a later revocation, or malware that was found since.');
    const items = sources.map(async (source) => (0,app_item/* advance */.np)(await hashed(run, source, {}), ({ sha256 }, notes) => {
        const version = wantedVersion(run)?.replaceAll('{version}', () => source.ownVersion ?? '') ?? null;
        const wanted = { project: options.project, template: source.template, version };
        const { holder, objection } = (0,verification/* verifyRecords */.AS)(records, sha256, wanted, (0,dates/* dayOf */.kb)(run.clock.now()));
        if (holder === undefined)
            return { shown: failure(objection ?? '') };
        const { project, package: name, version: held, analysis } = holder.artifact;
        if (objection === null)
            notes.notice(`These are the bytes of ${(0,versions_names/* describeRef */.Ro)(holder.artifact)}, which passed on its analysis${ofDay(analysis)}.`);
        return {
            shown: {
                project,
                package: name,
                version: held,
                ...(objection === null ? { verdict: 'pass' } : failure(objection)),
            },
        };
    }));
    return (0,result/* endingOf */.z6)(await Promise.all(items));
}
/** A release's other assets may lie in the same folder. */
async function readRecords(run, check) {
    const matched = await check.files('from', run.options.from);
    check.finish();
    const named = matched.filter(({ name }) => result_file/* RESULT_NAME */.W1.test(name));
    const { results, problems } = await (0,result_files/* readResultFiles */.f)(run.files, named.length > 0 ? named : matched, result_file/* MAX_JUDGED_RESULT_BYTES */.hK);
    const records = results.flatMap(({ result }) => verification/* RECORDING_COMMANDS */.nW.includes(result.command) ? result.artifacts.map((artifact) => ({ result, artifact })) : []);
    if (problems.length === 0 && records.length > 0)
        return records;
    throw new errors/* GateError */.ue(problems.slice(0, 10).join('\n') || '`from` matches no result of `scan` or `collect` that names an artifact.', 'Give the `*.result.json` files that `attach-to-release` put on the release.');
}

// EXTERNAL MODULE: ./src/core/gate/malware-only.ts
var malware_only = __webpack_require__(1547);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/versions/standing.ts
var versions_standing = __webpack_require__(5461);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/app/analysis/wait.ts + 1 modules
var wait = __webpack_require__(3151);
// EXTERNAL MODULE: ./src/app/commands/conclude.ts + 4 modules
var conclude = __webpack_require__(9873);
// EXTERNAL MODULE: ./src/core/versions/releases.ts
var releases = __webpack_require__(5751);
;// CONCATENATED MODULE: ./src/app/history/holders.ts








/** Finds the stored versions that hold some bytes. */
class HolderFinder {
    world;
    history;
    constructor(world, history) {
        this.world = world;
        this.history = history;
    }
    /** The version that `named` stands for, or why it does not hold the bytes. */
    async named(named, sha256) {
        const standing = await this.history.provenStanding(named);
        if (standing === null) {
            const held = await this.versionsOf(named);
            const version = (0,releases/* heldVersionOf */.XK)(named.version, held);
            if (version !== null && version !== named.version)
                return this.named({ ...named, version }, sha256);
            const [owner, names] = held.length > 0 ? ['package', held] : ['project', await this.history.packages(named.project)];
            return `${(0,versions_names/* describeRef */.Ro)(named)} is not in this group.${names.length > 0 ? ` The ${owner} holds ${(0,wording/* listSome */.XT)(names, 20, String)}.` : ''}`;
        }
        if ((0,versions_standing/* isWithdrawn */.r4)(standing))
            return { ref: named, standing };
        // The checks alone can still be those of bytes that have been replaced.
        const { checks, sha256: held } = await (0,wait/* awaitChecks */.aA)(this.world, named, null, null);
        return held === sha256 ? { ref: named, standing, checks } : (0,verification/* otherBytes */.IF)(named, held);
    }
    /**
     * Goes through these packages until one has the bytes in a release. No list gives hashes, so each version is a request.
     * Once the holders are `enough`, only a withdrawn release with the same bytes could change the answer.
     */
    async search(project, packages, sha256, enough) {
        const holders = [];
        const unknown = [];
        const hasRelease = () => holders.some(({ ref }) => !(0,versions_names/* isPreview */.bU)(ref.version));
        for await (const name of packages) {
            const owner = { project, package: name };
            const looks = (await this.versionsOf(owner)).map((version) => this.lookAt({ ...owner, version }, sha256));
            for (const seen of await Promise.all(looks)) {
                if (seen && 'standing' in seen)
                    holders.push(seen);
                else if (seen)
                    unknown.push(seen);
            }
            if (hasRelease())
                break;
        }
        for (const { ref, hasFailed } of unknown.toSorted((a, b) => Number(a.hasFailed) - Number(b.hasFailed))) {
            if (hasRelease() && !holders.some((holder) => holder.ref.package === ref.package))
                continue;
            const standing = await this.history.provenStanding(ref);
            if (standing === null || (enough(holders) && !(0,versions_standing/* isWithdrawn */.r4)(standing)))
                continue;
            if (hasFailed && hasRelease() && !(0,versions_standing/* isWithdrawn */.r4)(standing))
                continue;
            if (hasFailed) {
                throw new errors/* GateError */.ue(`The analysis of ${(0,versions_names/* describeRef */.Ro)(ref)} has failed, so it is unknown whether that release holds these bytes.`, 'Set `tag` to the release that you mean.');
            }
            if ((await (0,wait/* awaitChecks */.aA)(this.world, ref, null, null)).sha256 === sha256)
                holders.push({ ref, standing });
        }
        return holders;
    }
    async lookAt(ref, sha256) {
        const progress = (0,lookup/* orNull */.Xd)(await this.world.portal.progress(ref));
        if (progress === null)
            return null;
        if (progress.sha256 === sha256) {
            const standing = await this.history.provenStanding(ref);
            return standing && { ref, standing };
        }
        const isKnown = progress.state === 'done' && progress.sha256 !== null;
        return isKnown || (0,versions_names/* isPreview */.bU)(ref.version) ? null : { ref, hasFailed: progress.state === 'failed' };
    }
    async versionsOf(ref) {
        return ((0,lookup/* orNull */.Xd)(await this.world.portal.listVersions(ref)) ?? []).map(({ name }) => name);
    }
}

// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/reports.ts
var gate_reports = __webpack_require__(9584);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
;// CONCATENATED MODULE: ./src/app/judge/shipped.ts





/** Judges a release that has shipped, which only malware fails. The policy is read only where there is a sign of that. */
async function judgeShipped(world, ref, analysis, policy) {
    const { reports } = await (0,load.loadOwnReports)(world, ref, analysis, {});
    const subject = { package: ref.package, sha256: analysis.sha256 };
    const terms = { subject, lifts: 'nothing', diff: 'unwanted', wantsRepro: false };
    const judge = (rules) => (0,gate_reports/* judgeReports */.P)({ ...reports, baseline: missing_reports/* UNNEEDED */.Jn }, terms, rules, (0,dates/* dayOf */.kb)(world.clock.now()));
    let judged = judge((0,malware_only/* malwareOnly */.Qs)([], 'warning'));
    if (judged.verdict === 'fail') {
        const { waivers, failOn } = await policy();
        judged = judge((0,malware_only/* malwareOnly */.Qs)(waivers, failOn.malware === 'warning' ? 'warning' : 'fail'));
    }
    const { usedWaivers, ...shown } = judged;
    // What has shipped is no news, so the surfaces only count it.
    const findings = judged.findings.map((each) => (each.blocking ? each : (0,malware_only/* asShipped */.MT)({ ...each, state: 'existing' })));
    return { usedWaivers, shown: { ...shown, findings } };
}

// EXTERNAL MODULE: ./src/app/packages.ts
var app_packages = __webpack_require__(7194);
// EXTERNAL MODULE: ./src/app/run.ts + 4 modules
var app_run = __webpack_require__(278);
;// CONCATENATED MODULE: ./src/app/verify/in-portal.ts

















/** Finds each file's release. One that has shipped is judged for malware, and any other as a scan would judge it. */
async function verifyInPortal(run, check, sources) {
    const { options } = run;
    const policy = (0,app_run/* policyOf */.US)(run);
    const past = (0,app_run/* pastOf */.CM)(run, policy);
    const isNamed = wantedVersion(run) !== null;
    const refs = await (isNamed
        ? (0,targets/* nameTargets */.uG)(run, past.history, check, sources)
        : likelyPackages(run, past, check, sources));
    if (options.dryRun)
        return run.portal.listProjects().then(() => (0,result/* endingOf */.z6)([], 'skipped'));
    const finder = new HolderFinder(run, past.history);
    const find = async (ref, { template }, sha256) => {
        const verify = (holders) => (0,verification/* verifyHolders */.fU)(ref.project, holders, options.require ?? []);
        const isEnough = (holders) => {
            const { holder, objection } = verify(holders);
            return objection === null && (0,versions_standing/* hasShipped */._x)(holder.standing);
        };
        const found = isNamed
            ? await finder.named(ref, sha256)
            : await finder.search(ref.project, packagesFrom(run, ref, template), sha256, isEnough);
        if (typeof found === 'string')
            return { holder: null, twins: [], shown: failure(found) };
        const holders = [found].flat();
        const { holder, objection } = verify(holders);
        if (objection !== null)
            return { holder: null, twins: [], shown: { ...holder?.ref, ...failure(objection) } };
        const twins = holders.filter((each) => each !== holder && !(0,versions_names/* isPreview */.bU)(each.ref.version));
        return { holder, twins, shown: holder.ref };
    };
    const held = await Promise.all(refs.map(async (ref, index) => {
        const source = sources[index];
        return (0,app_item/* advance */.np)(await hashed(run, source, ref), ({ sha256 }) => find(ref, source, sha256));
    }));
    const judgeForMalware = async ({ ref, checks }, sha256) => judgeShipped(run, ref, { checks: checks ?? (await (0,wait/* awaitChecks */.aA)(run, ref, sha256, null)).checks, sha256 }, policy);
    const isUnshipped = ({ state }) => Boolean(state?.holder && !(0,versions_standing/* hasShipped */._x)(state.holder.standing));
    const unshipped = held.filter(isUnshipped);
    const rejudged = unshipped.length > 0 ? await judgeAsScans(run, past, policy().then(malware_only/* barringMalware */.f8), unshipped) : null;
    const items = held.map(async (item) => {
        const judged = isUnshipped(item)
            ? { ...item, result: rejudged?.artifacts[unshipped.indexOf(item)] ?? item.result }
            : await (0,app_item/* advance */.np)(item, ({ holder, sha256 }) => (holder ? judgeForMalware(holder, sha256) : {}));
        const explained = await (0,app_item/* advance */.np)(judged, ({ holder }, notes, result) => void (holder && notes.notice(basisOf(holder, result))));
        // Another release of the same bytes may have a later analysis, which knows them for malware.
        return (0,app_item/* advance */.np)(explained, async ({ twins, sha256 }, notes, { verdict }) => {
            for (const twin of verdict === 'pass' ? twins : []) {
                const { shown } = await judgeForMalware(twin, sha256);
                if (shown?.verdict === 'pass')
                    continue;
                notes.notice(`${(0,versions_names/* describeRef */.Ro)(twin.ref)} has the same bytes, and the verdict is that of its analysis.`);
                return { shown: { ...shown, ...twin.ref } };
            }
            return {};
        });
    });
    return { ...(0,result/* endingOf */.z6)(await Promise.all(items)), policy: rejudged?.policy };
}
/** Where the search starts. Each file is named by itself, since two may be releases of one package. */
async function likelyPackages(run, { history }, check, sources) {
    check.project();
    check.finish();
    const naming = { ...run, options: { ...run.options, version: 'any' } };
    const refs = await Promise.all(sources.map((source) => (0,targets/* nameTargets */.uG)(naming, history, check, [source])));
    return refs.flat().map((ref) => ({ ...ref, version: '' }));
}
/** A download may have been renamed, so the project's other packages follow. */
async function* packagesFrom(run, ref, template) {
    yield ref.package;
    yield* (await (0,app_packages/* matchingPackages */.dr)(run.portal, ref.project, template)).filter((name) => name !== ref.package);
}
async function judgeAsScans(run, past, policy, items) {
    const conclusion = await (0,conclude.openConclusion)(run, past, policy, items.map(({ result }) => result));
    const judged = items.map(async (item, index) => {
        const compared = await (0,app_item/* advance */.np)(item, async (_, notes, { project, package: name, version }) => {
            const ref = { project, package: name, version };
            const listing = (0,lookup/* orNull */.Xd)(await run.portal.listVersions(ref)) ?? [];
            return { ref, listing, submission: null, isFresh: false, ...(await past.baselines.find(ref, listing, notes)) };
        });
        return conclusion.judge(compared, index);
    });
    return conclusion.release(await Promise.all(judged));
}
/** What the verdict rests on. It throws where something that could not be read might have changed it. */
function basisOf({ ref, standing }, { verdict, findingsComplete, analysis }) {
    if (verdict === 'pass' && !findingsComplete)
        throw new errors/* GateError */.ue(`The findings of ${(0,versions_names/* describeRef */.Ro)(ref)} could not be read, so it is not verified.`, 'Run again.');
    if (verdict === 'fail' && standing.published === null)
        throw new errors/* GateError */.ue(`It is unknown whether ${(0,versions_names/* describeRef */.Ro)(ref)} has shipped, and a scan would not pass it now.`, standing.rivalTags
            ? `Only some of the tags ${(0,wording/* listSome */.XT)(standing.rivalTags, 5, String)} are published. Set \`tag\` or \`tag-prefix\` to say which is its own.`
            : 'Run again.');
    const how = (0,versions_standing/* howShipped */.or)(standing);
    const basis = how
        ? `It has shipped, since ${how}, so only malware fails it.`
        : 'It has not shipped, so it is judged as a scan would be.';
    return `These are the bytes of ${(0,versions_names/* describeRef */.Ro)(ref)}. ${basis} That rests on the stored analysis${ofDay(analysis)}, which knows nothing newer.`;
}

;// CONCATENATED MODULE: ./src/app/commands/verify.ts






/** Whether these files are the bytes of a release that may still be used. It only reads. */
async function verify(run) {
    // A skipped step would let the deployment go on.
    const options = { ...run.options, onMissingToken: 'fail', importFrom: undefined, reproArtifacts: undefined };
    const check = new inputs/* InputCheck */.p({ ...run, options });
    if (options.from === undefined)
        check.requirePortal();
    check.add(...(0,read/* missingInputs */.US)(run.inputs, 'artifacts'));
    const sources = await (0,store_sources/* findSources */.I)(run.files, options, check);
    if (options.from !== undefined)
        return verifyByResults(run, check, sources);
    return verifyInPortal({ ...run, portal: (0,portal_views/* withoutRescans */.G)(run.portal) }, check, sources);
}


/***/ }),

/***/ 7194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cZ: () => (/* binding */ namesOnOffer),
/* harmony export */   db: () => (/* binding */ isPackagePattern),
/* harmony export */   dr: () => (/* binding */ matchingPackages)
/* harmony export */ });
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8865);
/* harmony import */ var _core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8441);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3112);



function isPackagePattern(name) {
    return /\{(name|dir)\}/.test(name);
}
/** `{name}` and `{dir}` stand for anything, so the default is every package of the project. */
async function matchingPackages(portal, project, pattern, held) {
    if (!isPackagePattern(pattern))
        return [pattern];
    return [...(0,_core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFitting */ .Ei)(pattern, held ?? (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .orNull */ .Xd)(await portal.listPackages(project)) ?? []).keys()];
}
/** For a name that was not found, says which there are. `packages` is null where the project is missing too. */
async function namesOnOffer(portal, packages) {
    const [owner, names] = packages
        ? ['project has the packages', packages]
        : ['group has the projects', await portal.listProjects()];
    return names.length > 0 ? `The ${owner} ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(names, 20, String)}.` : null;
}


/***/ }),

/***/ 3092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readResultFiles)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8865);
/* harmony import */ var _formats_result_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8114);



/** The results among these files, and a line for each that is unusable. The other files of a run are passed over. */
async function readResultFiles(disk, files, maxBytes) {
    const results = [];
    const problems = [];
    for (const { path, shownAs } of files) {
        try {
            const result = (0,_formats_result_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseResultFile */ .lf)((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)(await disk.readSmall(path, maxBytes)));
            if (result)
                results.push({ file: shownAs, result });
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF))
                throw error;
            problems.push(`${shownAs} is no usable result file. ${error.message}`);
        }
    }
    return { results, problems };
}


/***/ }),

/***/ 1547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ asShipped),
/* harmony export */   Qs: () => (/* binding */ malwareOnly),
/* harmony export */   f8: () => (/* binding */ barringMalware)
/* harmony export */ });
/* harmony import */ var _fail_on_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9281);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2109);


/** For a release that has shipped already: only malware counts against it, whatever else the user's policy says. */
function malwareOnly(waivers, level = 'fail') {
    const levels = _fail_on_js__WEBPACK_IMPORTED_MODULE_0__/* .FAIL_ON_TOPICS */ .ET.map((topic) => `${topic}=${topic === 'malware' ? level : 'never'}`).join();
    return (0,_policy_js__WEBPACK_IMPORTED_MODULE_1__/* .combinePolicy */ .Wg)({ failOn: (0,_fail_on_js__WEBPACK_IMPORTED_MODULE_0__/* .parseFailOn */ .XV)(levels) }, { waivers });
}
/** The user's policy, but for `malware=never`. Its record says so, since it must give the same verdict. */
function barringMalware(policy) {
    if (policy.failOn.malware !== 'never')
        return policy;
    const { provenance } = policy;
    const failOn = { ...policy.failOn, malware: 'fail' };
    const setting = { ...provenance.settings.failOn, value: (0,_fail_on_js__WEBPACK_IMPORTED_MODULE_0__/* .formatFailOn */ .Fd)(failOn) };
    return { ...policy, failOn, provenance: { ...provenance, settings: { ...provenance.settings, failOn: setting } } };
}
/** A finding that was judged by `malwareOnly`. The user did not set those levels, so its phrase must not blame them. */
function asShipped(finding) {
    return finding.assessment === 'malware' || finding.state === 'fixed'
        ? finding
        : { ...finding, why: 'the release has shipped' };
}


/***/ }),

/***/ 8114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ RESULT_NAME),
/* harmony export */   Xs: () => (/* binding */ MAX_RESULT_BYTES),
/* harmony export */   hK: () => (/* binding */ MAX_JUDGED_RESULT_BYTES),
/* harmony export */   lf: () => (/* binding */ parseResultFile)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);
/* harmony import */ var _core_model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8457);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9575);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8807);






/** A result of `submit` has no findings, so it is far smaller. */
const MAX_RESULT_BYTES = 16 << 20;
const MAX_JUDGED_RESULT_BYTES = 256 << 20;
/** Tells a result file from the reports beside it, in a report folder or among a release's assets. */
const RESULT_NAME = /result(-[\w-]+)?\.json$/;
/** Null for the SARIF, VEX and attestation files that lie beside a result file. */
function parseResultFile(bytes) {
    const json = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__.decodeText)(bytes, 'It');
    if (/^[\da-f]{64} \*/.test(json))
        return null;
    let document;
    try {
        document = JSON.parse(json);
    }
    catch {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('It is cut off, or is not JSON.');
    }
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ runs: valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()), version: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ '@context': _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, statements: valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()) }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ verifier: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }) }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ schema: valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(_core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9, valibot__WEBPACK_IMPORTED_MODULE_5__/* .minValue */ .Wwf(2)), verdict: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }), document)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`It has format ${document.schema}, which is from a later release of artifact-gate.`);
    }
    return (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(_core_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .Result */ .Q7, document, 'the result file');
}


/***/ })

};
