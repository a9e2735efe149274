"use strict";
exports.id = 5752;
exports.ids = [5752];
exports.modules = {

/***/ 1037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  monitor: () => (/* binding */ monitor)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/record.ts
var record = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
;// CONCATENATED MODULE: ./src/core/monitor/doubts.ts

/** A release that was judged on less than the run set out to read. What fails it stands, but it is no `pass`. */
function withDoubts(artifact, doubts) {
    const cause = artifact.error ?? (artifact.verdict === 'fail' ? null : (doubts[0] ?? null));
    const warnings = doubts
        .filter((doubt) => doubt !== cause)
        .map(({ message, remedy }) => ({ level: 'warning', message: `${message} ${remedy}`.trim() }));
    return {
        ...artifact,
        verdict: cause ? 'error' : artifact.verdict,
        findingsComplete: artifact.findingsComplete && doubts.length === 0,
        notes: [...artifact.notes, ...warnings],
        error: cause && { ...cause, remedy: cause.remedy.replace(missing_reports/* ABOUT_UPLOADS */.Xk, '') },
    };
}

// EXTERNAL MODULE: ./src/core/versions/names.ts
var versions_names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/render/monitor/basis.ts
var basis = __webpack_require__(291);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/app/analysis/wait.ts + 1 modules
var wait = __webpack_require__(3151);
// EXTERNAL MODULE: ./src/app/dependencies/look-up.ts + 1 modules
var look_up = __webpack_require__(4847);
// EXTERNAL MODULE: ./src/app/history/releases.ts + 1 modules
var releases = __webpack_require__(2384);
// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
// EXTERNAL MODULE: ./src/app/item.ts
var app_item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/dependencies/judge.ts + 1 modules
var judge = __webpack_require__(3658);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/gate/reports.ts
var gate_reports = __webpack_require__(9584);
// EXTERNAL MODULE: ./src/core/gate/waiver-notes.ts
var waiver_notes = __webpack_require__(967);
// EXTERNAL MODULE: ./src/core/monitor/listed.ts
var monitor_listed = __webpack_require__(7617);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
;// CONCATENATED MODULE: ./src/core/monitor/merge.ts




/** One release from two verdicts: on its analysis, and on its packages in the catalogue. Neither excuses the other. */
function withLookUp(own, lookedUp) {
    // What the analysis fails needs no second verdict, and must not be hidden by the lack of one.
    if (own.verdict === 'fail' && lookedUp.error) {
        const isMalware = ({ assessment }) => assessment === 'malware';
        const blocks = lookedUp.blocks.filter(({ topic }) => topic === 'malware');
        const findings = lookedUp.findings.filter(isMalware);
        return withLookUp(own, { ...lookedUp, verdict: 'fail', blocks, findings, findingsComplete: false, error: null });
    }
    const byTopic = (0,maps/* groupBy */.$)(own.findings, ({ assessment }) => assessment);
    const outranked = new Set();
    const added = lookedUp.findings.filter((echo) => {
        const twins = (byTopic.get(echo.assessment) ?? []).filter((each) => (0,monitor_listed/* isEchoOf */.v3)(echo, each));
        if (twins.some(({ blocking, status }) => blocking || (!echo.blocking && (0,model_status/* reaches */.O6)(status, echo.status))))
            return false;
        // The catalogue's knowledge is today's.
        for (const twin of twins)
            if (twin.id === echo.id)
                outranked.add(twin);
        return true;
    });
    const kept = own.findings.filter((each) => !outranked.has(each));
    const blocks = lookedUp.blocks
        .filter(({ topic }) => topic === 'service' || !own.blocks.some((block) => block.topic === topic))
        .map((block) => ({ ...block, lookedUp: true }));
    return {
        verdict: (0,model_status/* worstVerdict */.zP)([own.verdict, lookedUp.verdict]),
        blocks: [...own.blocks, ...blocks],
        assessments: own.assessments.map((assessment) => {
            const isOutranked = blocks.some(({ topic }) => topic === assessment.name);
            return (isOutranked && lookedUp.assessments.find(({ name }) => name === assessment.name)) || assessment;
        }),
        // Fingerprints are unique within an artifact, and the two lists were numbered apart.
        findings: [...kept, ...added.map((each) => ({ ...each, fingerprint: `${each.fingerprint}c` }))].sort(finding/* byImportance */.G5),
        findingsComplete: own.findingsComplete && lookedUp.findingsComplete,
        error: own.error ?? lookedUp.error,
    };
}

// EXTERNAL MODULE: ./src/core/dependencies/selection.ts
var selection = __webpack_require__(2331);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/findings/copies.ts
var copies = __webpack_require__(2533);
;// CONCATENATED MODULE: ./src/core/findings/components.ts



/** Every component that has a package URL, each once. Those that are files of the artifact come first. */
function componentsOf({ files, dependencies }) {
    const listed = new Map();
    const isAbsent = (0,copies/* absenceAmong */.KC)((0,copies/* copiesAmong */.uW)(files));
    for (const software of [...files.values(), ...dependencies.values()]) {
        const { component, isForDevelopment = false } = software;
        const purl = (0,model_purl/* parsePurl */.$l)(component?.purl ?? '');
        if (!component || !purl)
            continue;
        const known = (0,maps/* remember */.k)(listed, `${(0,model_purl/* packageKey */.MO)(purl)}@${purl.version || component.version}`, () => {
            const declaredOnly = !('path' in software) && (isForDevelopment || isAbsent(component));
            return { ...component, declaredOnly, forDevelopment: declaredOnly };
        });
        known.forDevelopment &&= isForDevelopment;
    }
    return [...listed.values()];
}

// EXTERNAL MODULE: ./src/core/findings/exposures.ts
var exposures = __webpack_require__(3420);
// EXTERNAL MODULE: ./src/core/findings/inventory.ts + 1 modules
var inventory = __webpack_require__(6535);
;// CONCATENATED MODULE: ./src/core/monitor/packages.ts





const keyOf = ({ id, component }) => `${id.toUpperCase()}\n${(0,monitor_listed/* packageOf */.wg)(component)}`;
function packagesIn(report) {
    // What only the tests of a package need has not shipped, and a range names nothing to look up.
    const shipped = componentsOf(report).filter(({ forDevelopment }) => !forDevelopment);
    const declared = (0,selection/* toDependencies */.lC)(shipped.filter(({ declaredOnly }) => declaredOnly));
    const dependencies = (0,selection/* toDependencies */.lC)([
        ...shipped.filter(({ declaredOnly }) => !declaredOnly),
        ...declared.flatMap(({ component, query }) => (typeof query === 'string' ? [] : [component])),
    ]);
    const copies = [...(0,exposures/* softwareIn */.Rd)(report)].map(({ software }) => software);
    const dismissed = new Set(copies.flatMap(({ component, triaged }) => triaged.map((id) => keyOf({ id, component }))));
    if (dismissed.size > 0)
        for (const { component, active } of copies)
            for (const id of active)
                dismissed.delete(keyOf({ id, component }));
    // A report lists at least the artifact itself.
    return { dependencies, dismissed, lacks: report.files.size === 0 ? 'files' : (0,inventory/* unlistedIn */.M)(report) };
}
function isDismissed(finding, packages) {
    return packages?.dismissed.has(keyOf(finding)) === true;
}

// EXTERNAL MODULE: ./src/app/analysis/download.ts
var download = __webpack_require__(3264);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
// EXTERNAL MODULE: ./src/app/judge/aliases.ts
var aliases = __webpack_require__(6979);
// EXTERNAL MODULE: ./src/core/versions/candidates.ts
var candidates = __webpack_require__(4991);
// EXTERNAL MODULE: ./src/formats/result-file.ts
var result_file = __webpack_require__(8114);
;// CONCATENATED MODULE: ./src/app/monitor/attached-result.ts




/** The findings in the result file that is attached to a release. It throws unless it knows that there is none. */
async function listedFindings(forge, history, ref, sha256, notes) {
    if (forge === null) {
        throw new errors/* GateError */.ue('It is on GitHub.', 'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.');
    }
    const tags = await history.tags();
    if (tags === null)
        throw new errors/* GateError */.ue('The tags cannot be read.', 'Run again.');
    let stranger;
    for (const tag of (0,candidates/* tagsOfRelease */.IU)(ref, tags)) {
        for (const name of (0,monitor_listed/* resultAssetNames */.kx)(ref)) {
            const result = await forge.releases.readAsset(tag, name, result_file/* MAX_JUDGED_RESULT_BYTES */.hK, (bytes) => {
                const parsed = (0,result_file/* parseResultFile */.lf)(bytes);
                if (parsed === null)
                    throw new errors/* FormatError */.IF('It is no result file.');
                return parsed;
            });
            if (result === null)
                continue;
            const artifact = result.artifacts.find((each) => each.sha256 === sha256);
            if (artifact) {
                notes.notice(`\`only-new\` lifts what ${name} on the release of ${tag} lists.`);
                return artifact.findings;
            }
            stranger = name;
        }
    }
    notes.warn(stranger
        ? `${stranger} is about other bytes than ${ref.version} holds, so \`only-new\` lifts nothing.`
        : `No result file is attached to the release of ${ref.version}, so \`only-new\` lifts nothing. A release has none if it was adopted, or scanned without \`attach-to-release\`. Waive what you know of.`);
    return [];
}

;// CONCATENATED MODULE: ./src/app/monitor/judge.ts















/** The judge stage for a shipped release. Its attached result stands where a scan has its baseline. */
class ReleaseJudge {
    world;
    history;
    policy;
    today;
    constructor(world, history, policy) {
        this.world = world;
        this.history = history;
        this.policy = policy;
        this.today = (0,dates/* dayOf */.kb)(world.clock.now());
    }
    /** It takes one export at most. The diff report is about what the release changed, which was judged at the time. */
    async byAnalysis(release, wantsPackages, notes) {
        const { checks, sha256 } = release.analysis;
        const isNeeded = wantsPackages || (0,load/* hasFindings */.V_)(checks) || (0,policy/* needsFullReport */.H5)(this.policy);
        const contents = isNeeded ? await (0,load/* orMissing */.Mr)(this.read(release)) : missing_reports/* UNNEEDED */.Jn;
        const report = contents instanceof missing_reports/* Missing */.JR ? contents : contents.digest;
        const reports = { checks, report, baseline: missing_reports/* UNNEEDED */.Jn, diff: missing_reports/* UNNEEDED */.Jn };
        const subject = { package: release.ref.package, sha256 };
        const { judged, listed } = await this.judge(release, undefined, notes, (policy, revise) => (0,gate_reports/* judgeReports */.P)(reports, { subject, lifts: 'baseline', diff: 'unwanted', wantsRepro: false, revise }, policy, this.today));
        const { usedWaivers, ...shown } = judged;
        const packages = wantsPackages ? ((0,missing_reports/* present */.Eb)(contents)?.packages ?? null) : null;
        const flaw = packages ? packages.lacks && `incomplete: it lacks ${packages.lacks}` : wantsPackages && 'missing';
        const message = `Not all packages of ${release.ref.version} could be looked up, since its full report is ${flaw}.`;
        const doubts = [...release.doubts, ...(flaw ? [{ message, remedy: 'Run again.' }] : [])];
        return { packages, listed, usedWaivers: [usedWaivers], doubts, shown };
    }
    /** The dependency gate, for the release's packages. */
    async byCatalogue(release, { checked, gaps, doubt }, notes, result) {
        const subject = { package: release.ref.package, sha256: release.analysis.sha256 };
        const isOpen = (finding) => !isDismissed(finding, release.packages);
        const { judged } = await this.judge(release, release.listed, notes, (policy, revise) => (0,judge/* judgeDependencies */.nj)(checked, gaps, policy, this.today, {
            subject,
            lifts: 'baseline',
            revise: (findings) => revise(findings.filter(isOpen).map((each) => ({ ...each, lookedUp: true }))),
        }));
        const isFresh = ({ message }) => !result.notes.some((each) => each.message === message);
        const shown = { ...withLookUp(result, judged), notes: judged.notes.filter(isFresh) };
        if (judged.error && !shown.error)
            notes.warn(`The look-up gave no verdict. ${judged.error.message}`);
        const doubts = [...release.doubts, ...(doubt ? [doubt] : [])];
        return { usedWaivers: [...release.usedWaivers, judged.usedWaivers], doubts, shown };
    }
    async read({ ref, analysis }) {
        const keep = (report) => ({ digest: (0,gate_reports/* digestOf */.o)(report, 'baseline'), packages: packagesIn(report) });
        const { value, path } = (0,lookup/* required */.mw)(await (0,download/* fetchFromReport */.xI)(this.world, ref, analysis.sha256, keep, analysis.supersedes));
        await this.world.files.remove(path);
        return value;
    }
    /** The attached result is read only where it could lift something. */
    async judge({ ref, analysis }, known, notes, decide) {
        const { forge } = this.world;
        const isLiftable = ({ blocking, assessment }) => blocking && assessment !== 'malware';
        const matters = this.policy.onlyNew && decide(this.policy, (findings) => [...findings]).findings.some(isLiftable);
        const listed = known ??
            (matters
                ? await listedFindings(forge, this.history, ref, analysis.sha256, notes).catch((error) => {
                    if (error instanceof errors/* GateError */.ue)
                        return error;
                    throw error;
                })
                : undefined);
        const judged = await (0,aliases/* judgeWithAliases */.K)(forge, this.policy, (policy) => decide(policy, (findings) => (0,monitor_listed/* withListed */.yc)(findings, Array.isArray(listed) ? listed : [])));
        judged.notes.push(...(0,waiver_notes/* waiverNotes */.A)([...judged.usedWaivers.keys()], null, this.today));
        if (!matters || !(listed instanceof Error))
            return { judged, listed };
        const { message: cause, remedy } = (0,errors/* toProblem */.H8)(listed);
        const message = `The result file of ${ref.version} could not be read, so it is unknown what \`only-new\` lifts. ${cause}`;
        if ((0,missing_reports/* mightHavePassed */.y7)(judged.blocks, { onlyNew: true, waivers: false }))
            return { judged: { ...judged, error: judged.error ?? { message, remedy } }, listed };
        notes.warn(`${message} ${remedy}`.trim());
        return { judged, listed };
    }
}

// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
// EXTERNAL MODULE: ./src/core/notes.ts
var notes = __webpack_require__(7634);
;// CONCATENATED MODULE: ./src/app/monitor/look-up.ts








/** After so many in a row, the catalogue is taken to be out of reach. */
const MAX_FAILED_SEARCHES = 3;
const MAX_FAILED_REPORTS = 8;
const look_up_keyOf = ({ component }) => (0,monitor_listed/* packageOf */.wg)(component);
/** Looks up each package once, however many releases hold it. A failure discards no answer. */
class PackageLookUp {
    world;
    catalogue;
    failOn;
    /** The first failure that is not about one package. */
    error = null;
    lookedUpAt = null;
    asked = new Set();
    answers = new Map();
    refusals = new Map();
    gaps = {};
    constructor(world, catalogue, failOn) {
        this.world = world;
        this.catalogue = catalogue;
        this.failOn = failOn;
    }
    /** `lists` has the packages of each release. */
    async ask(lists) {
        const all = new Map(lists.flat().map((each) => [look_up_keyOf(each), each]));
        const fresh = [...all].flatMap(([key, each]) => (this.asked.has(key) ? [] : [each]));
        for (const key of all.keys())
            this.asked.add(key);
        const checked = fresh.flatMap((dependency) => typeof dependency.query === 'string' ? [{ dependency, listing: (0,dependencies_listing/* unlisted */.B$)(dependency.query), report: null }] : []);
        const covered = fresh.filter(({ query }) => typeof query !== 'string');
        try {
            if (covered.length > 0) {
                await (0,look_up/* checkQuota */.LB)(this.catalogue, covered.length, this.world.notes, 'Narrow `watch` or `package`');
                this.world.log.info(`Looking up ${(0,units/* plural */.LS)(covered.length, 'package')} of ${(0,units/* plural */.LS)(lists.length, 'release')} in the Community catalogue, and the report of each that blocks.`);
            }
            await this.search(covered, checked);
            if (this.error === null)
                this.stamp();
        }
        catch (error) {
            this.error ??= (0,errors/* toProblem */.H8)(error);
        }
        for (const each of await this.reported(checked))
            this.answers.set(look_up_keyOf(each.dependency), each);
    }
    answersFor(dependencies) {
        const checked = dependencies.flatMap((dependency) => {
            const answer = this.answers.get(look_up_keyOf(dependency));
            return answer ? [{ ...answer, dependency }] : [];
        });
        // A report that is missing leaves the releases without that package their verdict.
        const lacks = this.gaps.packages && checked.some((each) => each.report === null && (0,judge/* needsReport */.s9)(each, this.failOn));
        const open = dependencies.filter((each) => !this.answers.has(look_up_keyOf(each)));
        const cause = open.map((each) => this.refusals.get(look_up_keyOf(each))).find(Boolean);
        const message = `The look-up has no answer for ${(0,units/* plural */.LS)(open.length, 'package')}. ${cause?.message ?? ''}`.trim();
        const doubt = open.length > 0 ? { message, remedy: cause?.remedy ?? '' } : null;
        return { checked, gaps: lacks ? this.gaps : {}, doubt };
    }
    basis() {
        const judged = [...this.answers.values()].filter(({ listing }) => (0,dependencies_listing/* whyUnknown */.FG)(listing, this.failOn) === null);
        return { lookedUpAt: this.lookedUpAt, coverage: { packages: this.asked.size, judged: judged.length } };
    }
    /** Adds to `checked` batch by batch, so that it keeps what came before a failure. */
    async search(covered, checked) {
        const { batchSize } = this.catalogue;
        for (let start = 0, failures = 0; start < covered.length; start += batchSize) {
            const batch = covered.slice(start, start + batchSize);
            try {
                const listings = await this.catalogue.lookUp((0,look_up/* queriesOf */.yF)(batch));
                for (const [index, dependency] of batch.entries()) {
                    const listing = listings[index];
                    if (listing instanceof errors/* GateError */.ue)
                        this.refusals.set(look_up_keyOf(dependency), listing);
                    else if (listing)
                        checked.push({ dependency, listing, report: null });
                }
                this.stamp();
                failures = 0;
            }
            catch (error) {
                if (!(0,errors/* isInconclusive */.Fm)(error) || ++failures >= MAX_FAILED_SEARCHES)
                    throw error;
                this.error ??= (0,errors/* toProblem */.H8)(error);
            }
        }
    }
    async reported(checked) {
        try {
            // Its notices name packages that block, which a public log must not. The findings say the same.
            const { reported, gaps } = await (0,look_up/* withReports */.UX)(this.catalogue, checked, this.failOn, new notes/* Notes */.u(), {
                maxFailures: MAX_FAILED_REPORTS,
            });
            this.gaps = { ...this.gaps, ...gaps };
            return reported;
        }
        catch (error) {
            // A listing shows malware without its report.
            this.error ??= (0,errors/* toProblem */.H8)(error);
            this.gaps = { packages: new missing_reports/* Missing */.JR('outage', this.error.message) };
            return checked;
        }
    }
    stamp() {
        this.lookedUpAt = new Date(this.world.clock.now()).toISOString();
    }
}

// EXTERNAL MODULE: ./src/core/rate-window.ts
var rate_window = __webpack_require__(5346);
// EXTERNAL MODULE: ./src/app/analysis/lag.ts
var lag = __webpack_require__(1506);
;// CONCATENATED MODULE: ./src/app/monitor/refresh.ts





/** As many as the Portal exports reports of. More would finish no sooner, and their polls would crowd the exports out. */
const RESCANS_PER_MINUTE = 30;
/** After so many in a row, the time is better spent on the stored analyses. */
const MAX_FAILURES = 4;
/** Asks for the free rescans of a run. */
class Refresher {
    waiter;
    notes;
    isForbidden = false;
    failures = [];
    started = new rate_window/* RateWindow */.h(RESCANS_PER_MINUTE, rate_window/* RATE_SPAN_MS */.f);
    constructor(waiter, notes) {
        this.waiter = waiter;
        this.notes = notes;
    }
    async refresh(ref) {
        const { portal } = this.waiter;
        const before = (0,lookup/* required */.mw)(await portal.progress(ref));
        const { sha256, timestamp, reportUrl } = before;
        const outcome = await this.ask(ref, before);
        if (outcome === true) {
            const previousTimestamp = before.state === 'running' ? null : (0,dates/* timeOf */.nR)(timestamp);
            const submission = { previousSha256: sha256, previousTimestamp, reproSha256: null, previousReproSha256: null };
            await this.pace();
            return { sha256, submission, doubts: [] };
        }
        // Nothing has changed since the status, and a second one for each release would cost a minute of the rate limit.
        const checks = before.state === 'done' ? (0,lookup/* orNull */.Xd)(await portal.checks(ref)) : null;
        const isSettled = checks && sha256 && checks.artifact.sha256 === sha256 && (checks.timestamp ?? 0) >= (timestamp ?? 0);
        const doubts = outcome
            ? [{ ...outcome, message: `It was not rescanned, so a newer engine or policy may fail it. ${outcome.message}` }]
            : [];
        return { sha256, submission: null, doubts, ...(isSettled && { current: { sha256, checks, reportUrl } }) };
    }
    /** Whether a rescan has started, or why that is unknown. */
    async ask(ref, before) {
        if (this.isForbidden)
            return false;
        const last = this.failures[MAX_FAILURES - 1];
        if (last)
            return last;
        try {
            const hasStarted = await (0,lag/* rescan */.xg)(this.waiter, ref, before);
            this.failures = [];
            return hasStarted;
        }
        catch (error) {
            if (!(0,errors/* isSurvivable */.Qu)(error))
                throw error;
            if ((0,errors/* refusalReason */.b)(error) === 'forbidden')
                return this.forgive(error);
            this.failures.push((0,errors/* toProblem */.H8)(error));
            return (0,errors/* toProblem */.H8)(error);
        }
    }
    async pace() {
        const { clock, deadline } = this.waiter;
        const wait = this.started.waitAt(clock.now());
        this.started.record(clock.now() + wait);
        if (wait > 0)
            await clock.sleep(wait, deadline.signal);
    }
    forgive(error) {
        if (!this.isForbidden)
            this.notes.warn(`The releases were not rescanned, so a newer engine or policy is not applied. ${(0,errors/* survivable */.K1)(error)}`);
        this.isForbidden = true;
        return false;
    }
}

// EXTERNAL MODULE: ./src/core/monitor/watch.ts
var monitor_watch = __webpack_require__(4049);
// EXTERNAL MODULE: ./src/core/versions/standing.ts
var versions_standing = __webpack_require__(5461);
;// CONCATENATED MODULE: ./src/app/monitor/select.ts







/** Goes down each line of a package's releases to the first that is in use. */
async function selectReleases({ portal }, history, owner, watch) {
    const selection = { items: [], passedOver: [] };
    const listed = await (0,app_item/* advance */.np)((0,app_item/* newItem */.SZ)(owner, {}), async () => {
        const stored = (0,lookup/* required */.mw)(await portal.listVersions(owner)).map(({ name }) => name);
        const tags = await history.tags();
        return { lines: (0,monitor_watch/* releaseLines */.x)(watch, stored, tags ?? []) };
    });
    if (listed.state === null)
        return { ...selection, items: [{ result: listed.result, state: null }] };
    const { lines } = listed.state;
    for (const line of lines) {
        for (const version of line) {
            const ref = { ...owner, version };
            const item = await (0,app_item/* advance */.np)((0,app_item/* newItem */.SZ)(ref, { ref }), async (_, notes) => {
                const standing = await history.provenStanding(ref);
                if (standing?.rivalTags && !(0,versions_standing/* isWithdrawn */.r4)(standing)) {
                    const rivals = (0,wording/* listSome */.XT)(standing.rivalTags, 5, String);
                    notes.notice(`Only some of the tags ${rivals} are published, so this release and the one below it are watched.`);
                    return { use: 'maybe' };
                }
                const use = standing === null ? 'unshipped' : (0,monitor_watch/* useOf */.j)(standing);
                if (use !== 'unknown')
                    return { use };
                throw new errors/* GateError */.ue(`It is unknown whether ${(0,versions_names/* describeRef */.Ro)(ref)} has shipped, since GitHub could not say.`, 'Run again. The job needs the permission `contents: read`.');
            });
            const use = item.state?.use;
            if (use === 'withdrawn' || use === 'unshipped')
                selection.passedOver.push({ ref, use });
            else
                selection.items.push(item);
            if (use === 'in-use')
                break;
        }
    }
    return selection;
}

;// CONCATENATED MODULE: ./src/app/monitor/waves.ts
const MIN_WAIT_MS = 1000;
/**
 * Gives `take` what `work` has put into `ready`. That is all at once, unless half of the time that is left goes by
 * first: a release that never ends must leave time for the next stage of the others.
 */
async function inWaves({ clock, deadline }, work, ready, take) {
    const ended = new AbortController();
    const end = () => ended.abort();
    work.then(end, end);
    for (;;) {
        const half = Math.max(MIN_WAIT_MS, (deadline.at - clock.now()) / 2);
        await clock.sleep(half, ended.signal).catch(() => undefined);
        const isLast = ended.signal.aborted;
        if (ready.length > 0)
            await take(ready.splice(0));
        if (isLast)
            return work;
    }
}

// EXTERNAL MODULE: ./src/app/packages.ts
var app_packages = __webpack_require__(7194);
// EXTERNAL MODULE: ./src/app/result.ts
var result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/app/run.ts + 4 modules
var app_run = __webpack_require__(278);
;// CONCATENATED MODULE: ./src/app/commands/monitor.ts






















const PARALLEL_PACKAGES = 4;
/** Each holds a report in memory. */
const PARALLEL_JUDGEMENTS = 2;
const SILENT = { info: () => undefined, debug: () => undefined };
/** Analysis and judge, for the releases that have shipped. */
async function monitor(run) {
    const { options, notes, log, clock } = run;
    const startedAt = new Date(clock.now()).toISOString();
    const check = new inputs/* InputCheck */.p(run);
    check.requirePortal();
    const project = check.project();
    const access = options.lookUpPackages ? (0,look_up/* readAccess */.zS)(run, check) : null;
    check.finish();
    const [policy, isPublic, names] = await Promise.all([(0,app_run/* policyOf */.US)(run)(), mayBePublic(run), packagesOf(run, project)]);
    // A clone may lack the tags, and it is GitHub's releases that count.
    const repository = { ...run.repository, ...run.forge?.history };
    const history = new releases/* ReleaseHistory */.y({ ...run, repository }, { ...options, version: undefined, tag: null }, notes);
    const [refresher, judge] = [new Refresher(run, notes), new ReleaseJudge(run, history, policy)];
    const [asking, judging] = [(0,p_limit/* default */.A)(PARALLEL_PACKAGES), (0,p_limit/* default */.A)(PARALLEL_JUDGEMENTS)];
    const select = (name) => selectReleases(run, history, { project, package: name }, options.watch);
    if (options.dryRun) {
        const { items, idleness } = watchedOf(run, project, names, await asking.map(names, select));
        if (idleness)
            throw idleness;
        const planned = items.map((item) => (0,app_item/* advance */.np)(item, () => ({ shown: { verdict: 'skipped' } })));
        notes.notice(`Would ask for a rescan of ${(0,units/* plural */.LS)(items.length, 'release')}, and judge them.`);
        return (0,result/* endingOf */.z6)(await Promise.all(planned), 'skipped');
    }
    log.info(`Watching ${(0,units/* plural */.LS)(names.length, 'package')} of ${project}. The Portal gives 30 full reports a minute.`);
    const ready = [];
    const judgeOne = async (item) => {
        const analysed = await (0,app_item/* advance */.np)(item, async ({ ref, sha256, submission, current }) => (0,wait/* showAnalysis */.YK)(current ?? (await (0,wait/* awaitChecks */.aA)(run, ref, sha256, submission))));
        const judged = await judging(() => (0,app_item/* advance */.np)(analysed, (state, notes) => judge.byAnalysis(state, access !== null, notes)));
        if (judged.state?.packages)
            ready.push(judged);
        return judged;
    };
    let done = 0;
    const judgePackage = async (name) => {
        const { pending, passedOver } = await asking(async () => {
            const { items, passedOver } = await select(name);
            const pending = [];
            for (const item of items) {
                const refreshed = await (0,app_item/* advance */.np)(item, ({ ref }) => refresher.refresh(ref));
                pending.push(judgeOne(refreshed));
                // To run ahead would use up the Portal's minute before the scarce exports. Only an analysis is not waited for.
                if (refreshed.state?.current)
                    await pending.at(-1);
            }
            return { pending, passedOver };
        });
        const items = await Promise.all(pending);
        log.info(`${++done} of ${names.length}: ${name} ${items.map(({ result }) => result.version).join(', ') || '-'}`);
        return { items, passedOver };
    };
    // The client's log names the packages whose reports it reads, which are those that block.
    const lookUp = access && new PackageLookUp(run, await run.catalogue(access, isPublic ? SILENT : log), policy.failOn);
    const lookedUp = new Map();
    const selections = await inWaves(run, Promise.all(names.map(judgePackage)), ready, async (wave) => {
        if (lookUp === null)
            return;
        await lookUp.ask(wave.map(({ state }) => state?.packages?.dependencies ?? []));
        for (const item of wave) {
            const answers = lookUp.answersFor(item.state?.packages?.dependencies ?? []);
            lookedUp.set(item, await (0,app_item/* advance */.np)(item, (state, notes, result) => judge.byCatalogue(state, answers, notes, result)));
        }
    });
    const watched = watchedOf(run, project, names, selections);
    const items = watched.items
        .map((item) => lookedUp.get(item) ?? item)
        .map(({ result, state }) => ({ result: withDoubts(result, state?.doubts ?? []), state }));
    const error = watched.idleness ? (0,errors/* toProblem */.H8)(watched.idleness) : (lookUp?.error ?? null);
    const { verdict, artifacts } = (0,result/* endingOf */.z6)(items, error ? 'error' : 'pass');
    const monitor = {
        ...{ project, packages: options.package, watch: options.watch, startedAt, lookedUpAt: null, isPublic },
        ...lookUp?.basis(),
        passedOver: selections.flatMap(({ passedOver }) => passedOver.map(({ ref, use }) => ({ package: ref.package, version: ref.version, use }))),
    };
    if (artifacts.length > 0)
        notes.all.unshift({ level: 'notice', message: (0,basis/* basisSentence */.m0)(artifacts, monitor) });
    const used = items.flatMap(({ state }) => state?.usedWaivers ?? []);
    return { verdict, artifacts, error, policy: (0,record/* recordPolicy */.E)(policy, used, judge.today), monitor };
}
async function packagesOf({ portal, options }, project) {
    const held = (0,lookup/* orNull */.Xd)(await portal.listPackages(project));
    const names = await (0,app_packages/* matchingPackages */.dr)(portal, project, options.package, held ?? []);
    if (names.some((name) => held?.includes(name)))
        return names;
    throw new errors/* GateError */.ue(`${held ? `${project} has no package that fits "${options.package}"` : `The project ${project} is not in this group`}, so nothing is watched.`, (await (0,app_packages/* namesOnOffer */.cZ)(portal, held)) ?? 'Check `group` and `project`.');
}
/** Says what is not watched. To watch nothing at all must not look like a clean bill. */
function watchedOf({ notes, forge }, project, names, selections) {
    for (const [use, reason] of [
        ['withdrawn', 'a person has rejected or revoked them'],
        ['unshipped', `they have not shipped${forge ? '' : ', as far as the Portal knows'}`],
    ]) {
        const refs = selections.flatMap(({ passedOver }) => passedOver.filter((each) => each.use === use));
        if (refs.length > 0)
            notes.notice(`Passed over, since ${reason}: ${(0,wording/* listSome */.XT)(refs, 10, ({ ref }) => (0,versions_names/* describeRef */.Ro)(ref))}.`);
    }
    const items = selections.flatMap(({ items }) => items);
    const idle = names.filter((_, index) => selections[index]?.items.length === 0);
    const hasHadRelease = ({ items, passedOver }) => items.length > 0 || passedOver.some(({ use }) => use === 'withdrawn');
    const advice = selections.every(hasHadRelease)
        ? 'Ship a release in place of what was rejected or revoked, or stop watching the package.'
        : 'A release has shipped when it is released or approved in the Portal, or published on GitHub. Use `mark-released` or `adopt`.';
    if (items.length === 0)
        return {
            items,
            idleness: new errors/* GateError */.ue(`No shipped release of ${project} is in use, so nothing is watched.`, advice),
        };
    if (idle.length > 0)
        notes.warn(`These packages have no shipped release to watch: ${(0,wording/* listSome */.XT)(idle, 10, String)}. ${advice}`);
    return { items, idleness: null };
}
/** Only GitHub's word of now makes a repository private: a schedule's event need not say, and a re-run's is old. */
async function mayBePublic({ event, forge, notes }) {
    if (event.repository === null)
        return false;
    try {
        return (await forge?.isPublic()) ?? true;
    }
    catch (error) {
        notes.warn(`The repository is taken for a public one. ${(0,errors/* survivable */.K1)(error)}`);
        return true;
    }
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
/* harmony import */ var _core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9856);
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

/***/ 7804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ fetchedFrom),
/* harmony export */   FT: () => (/* binding */ originOfRange),
/* harmony export */   Zg: () => (/* binding */ resolveAlias),
/* harmony export */   wm: () => (/* binding */ splitAtVersion)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const ARCHIVE = /\.(tgz|tar|tar\.gz)([#?:(_].*)?$/i;
const PUBLIC_REGISTRY = /^https?:\/\/registry\.(npmjs\.(org|com)|yarnpkg\.com)\//;
/** Registries keep a version at `name/-/name-1.0.0.tgz`. */
const REGISTRY_FILE = /\/((?:@[^/]+\/)?([^/]+))\/-\/(?:@[^/]+\/)?\2-(\d+\.\d+\.\d+[\w.+-]*)\.tgz$/;
const MAX_ADDRESS_LENGTH = 2000;
/** Splits `name@version`, where the name may start with a scope's `@`. */
function splitAtVersion(descriptor) {
    const at = descriptor.indexOf('@', 1);
    return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}
/** Sees through `"alias": "npm:name@range"`. */
function resolveAlias(name, range) {
    if (range.startsWith('catalog:'))
        return { name, requirement: '' };
    if (!range.startsWith('npm:'))
        return { name, requirement: range };
    const target = range.slice('npm:'.length);
    const [realName, realRange] = splitAtVersion(target);
    if (realRange)
        return { name: realName, requirement: realRange };
    return /^[@a-z]/i.test(target) ? { name: target, requirement: '*' } : { name, requirement: target };
}
/** `range` is whatever can stand after a name in a package.json. */
function originOfRange(range) {
    if (/^(workspace|link|portal|root):/.test(range))
        return 'local';
    if (/^(file:|\.{0,2}\/|~\/)/.test(range))
        return ARCHIVE.test(range) ? 'elsewhere' : 'local';
    return /^(npm|catalog|jsr):/.test(range) || !/[:/]/.test(range) ? 'registry' : 'elsewhere';
}
/**
 * What is installed for an entry, given its address and a range that asks for it. The address counts, since a package
 * manager fetches it whatever the entry is called. Its host says nothing: any host can be a mirror.
 */
function fetchedFrom({ name, version }, address, range) {
    const asked = range === undefined ? undefined : originOfRange(range);
    if (!/^https?:/.test(address)) {
        // npm leaves out the address of the configured registry, or gives it from that registry's root.
        const origin = address === '' || /^[^:]*\/-\//.test(address) ? (asked ?? 'registry') : originOfRange(address);
        return { name, version, origin, source: origin === 'elsewhere' ? address || (range ?? '') : '' };
    }
    const path = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(address.slice(0, MAX_ADDRESS_LENGTH).replace(/[?#].*/s, ''));
    const [, fileName, , fileVersion] = REGISTRY_FILE.exec(path) ?? [];
    const isAskedByAddress = asked === 'elsewhere' && !PUBLIC_REGISTRY.test(address);
    if (fileName && fileVersion && !isAskedByAddress) {
        const isAtOdds = fileName === name && /^\d/.test(version) && version.replace(/\+.*/s, '') !== fileVersion.replace(/\+.*/s, '');
        return {
            name: fileName,
            version: fileVersion,
            origin: 'registry',
            source: '',
            ...(isAtOdds && { statedVersion: version }),
        };
    }
    if (asked === 'elsewhere' || version === '')
        return { name, version, origin: 'elsewhere', source: address };
    const fits = path.includes(name.slice(name.indexOf('/') + 1)) && path.includes(version.replace(/\+.*/s, ''));
    if (fits)
        return { name, version, origin: 'registry', source: '' };
    return { name, version, origin: asked === 'registry' ? 'registry' : 'elsewhere', source: address };
}


/***/ }),

/***/ 7617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fl: () => (/* binding */ findingKey),
/* harmony export */   kx: () => (/* binding */ resultAssetNames),
/* harmony export */   v3: () => (/* binding */ isEchoOf),
/* harmony export */   wg: () => (/* binding */ packageOf),
/* harmony export */   yc: () => (/* binding */ withListed)
/* harmony export */ });
/* harmony import */ var _findings_advisories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8563);
/* harmony import */ var _dependencies_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6144);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(299);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1128);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9440);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3172);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9599);
/* harmony import */ var _publishing_evidence_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9165);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1621);










/** The names under which `attach-to-release` may have put a release's result. They depend on the run that did. */
function resultAssetNames(ref) {
    const name = (0,_versions_names_js__WEBPACK_IMPORTED_MODULE_7__/* .portableName */ .B0)(ref.package);
    const names = [name, `${name}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .B)(8, ref.project, ref.package, ref.version)}`];
    return [ref.project, null].flatMap((project) => names.map((each) => (0,_publishing_evidence_names_js__WEBPACK_IMPORTED_MODULE_6__/* .assetName */ .S)(project, each, ref.version, 'result.json')));
}
/** One version of one package, however a report or the catalogue spells it. */
function packageOf(component, path = '') {
    const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePurl */ .$l)(component?.purl ?? '');
    return `${(0,_findings_advisories_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(component, path)}@${(0,_dependencies_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .versionKey */ ._5)(purl?.type ?? '', purl?.version || (component?.version ?? ''))}`;
}
/**
 * Names a finding in bytes that do not change. A fingerprint would not do: it depends on the baseline that the release
 * had, and on the release of artifact-gate that made it.
 */
function findingKey({ id, advisory, component, path, lookedUp }) {
    return `${id.toUpperCase()}\n${advisory || lookedUp ? packageOf(component, path) : path}`;
}
/** Whether the catalogue's finding says what the analysis's says. The catalogue does not name a package's files. */
function isEchoOf(echo, own) {
    const isSummary = echo.id === `${own.assessment}-assessment`;
    if (!isSummary && echo.id.toUpperCase() !== own.id.toUpperCase())
        return false;
    if (own.component)
        return packageOf(own.component) === packageOf(echo.component);
    return echo.advisory === null && echo.component !== null && `/${own.path}`.includes(`/${echo.component.name}/`);
}
const THREATS = ['exploited', 'usedByMalware', 'mandated'];
/** A finding with a worse status, a further threat or a higher severity is no longer what was listed. */
function hasGrownWorse(now, then) {
    const rank = ({ severity }) => _model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.indexOf(severity);
    return (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .reaches */ .O6)(then.status, now.status) ||
        THREATS.some((threat) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(now)[threat] && !(0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(then)[threat]) ||
        (now.advisory !== null && rank(now) < rank(then)));
}
/** Marks as `existing` the findings that a result file listed. The verdict then decides what that lifts. */
function withListed(findings, listed) {
    const open = listed.filter(({ state }) => state !== 'fixed');
    const byKey = (0,_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(open, findingKey);
    return findings.map((finding) => {
        const earlier = finding.lookedUp && finding.advisory === null
            ? // A summary may stand for anything, so it is never known.
                open.filter((each) => each.id === finding.id && isEchoOf(finding, each))
            : (byKey.get(findingKey(finding)) ?? []);
        const isKnown = earlier.some((each) => !hasGrownWorse(finding, each) && finding.lines.every((line) => each.lines.includes(line)));
        return isKnown ? { ...finding, state: 'existing' } : finding;
    });
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ useOf),
/* harmony export */   x: () => (/* binding */ releaseLines)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1128);
/* harmony import */ var _versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4991);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);
/* harmony import */ var _versions_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3837);
/* harmony import */ var _versions_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5751);
/* harmony import */ var _versions_standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5461);






/**
 * Lines of a package's releases, of each of which the first that is in use gets watched. So a prerelease is watched
 * only until a final release of its line has shipped. `stored` lists the versions, newest upload first.
 */
function releaseLines(watch, stored, tags) {
    const names = stored.filter((name) => !(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(name));
    if (watch === 'all')
        return names.map((name) => [name]);
    const releases = (0,_versions_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .readReleases */ .tl)(names, tags);
    const versions = [...releases].flatMap(([tag, { version }]) => (version ? [{ tag, stored: tag, version }] : []));
    const ranked = [...(0,_versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .highestFirst */ .L6)(versions, _versions_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR), ...(0,_versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .highestFirst */ .L6)(versions, (version) => !(0,_versions_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(version))];
    const namesOf = (line) => line.map(({ tag }) => tag);
    // Names that are no versions have only the order of their uploads.
    const finalsFirst = (among) => [true, false].flatMap((final) => among.filter((name) => releases.get(name)?.version === null && releases.get(name)?.isFinal === final));
    const firstVersion = names.findIndex((name) => releases.get(name)?.version);
    const [later, earlier] = firstVersion < 0 ? [names, []] : [names.slice(0, firstVersion), names.slice(firstVersion)];
    const lines = watch === 'majors'
        ? [...[...(0,_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(ranked, ({ version }) => version.numbers[0]).values()].map(namesOf), finalsFirst(names)]
        : [[...namesOf(ranked), ...finalsFirst(earlier)], finalsFirst(later)];
    return lines.filter((line) => line.length > 0);
}
/** A release that a person has withdrawn needs no watching: that is the answer to an alert. */
function useOf(standing) {
    if ((0,_versions_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithdrawn */ .r4)(standing))
        return 'withdrawn';
    if ((0,_versions_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .hasShipped */ ._x)(standing))
        return 'in-use';
    return standing.published === null ? 'unknown' : 'unshipped';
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

/***/ 6673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ shellWord)
/* harmony export */ });
/** Double quotes where they are enough, since Windows' shells read those too. */
function shellWord(text) {
    if (/^\w[\w./:@=-]*$/.test(text))
        return text;
    return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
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
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6925);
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


/***/ }),

/***/ 6925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ lineCounter),
/* harmony export */   decodeText: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7333);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);


/** The Encoding Standard's "decode" (UTF-16 after its byte-order mark, else UTF-8), with LF line ends. */
function decodeText(bytes, name = 'The file') {
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_1__/* .legacyHookDecode */ .Jv)(bytes);
    if (text.includes('\0'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`${name} is not text: it has zero bytes. Save it as UTF-8.`);
    return text.replace(/\r\n?/g, '\n');
}
/** Gives the line of an offset. Offsets must not decrease, which keeps a whole file to one pass. */
function lineCounter(text) {
    let line = 1;
    let nextBreak = text.indexOf('\n');
    return (offset) => {
        for (; nextBreak >= 0 && nextBreak < offset; line++)
            nextBreak = text.indexOf('\n', nextBreak + 1);
        return line;
    };
}


/***/ }),

/***/ 291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iA: () => (/* binding */ minuteOf),
/* harmony export */   m0: () => (/* binding */ basisSentence),
/* harmony export */   nG: () => (/* binding */ lookUpAdvice)
/* harmony export */ });
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6673);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3647);


/** "2030-03-31 02:17 UTC" */
function minuteOf(moment) {
    return `${new Date(moment).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
/** What an answer about these releases rests on, and how old that is. Every surface has this sentence. */
function basisSentence(artifacts, { lookedUpAt, coverage }) {
    const days = artifacts.flatMap(({ analysis }) => analysis?.time?.slice(0, 10) ?? []).sort();
    const span = [...new Set([days[0], days.at(-1)])].join(' to ');
    const analyses = `the stored ${artifacts.length === 1 ? 'analysis' : 'analyses'} of ${span || 'an unknown date'}`;
    const alone = (why) => `This rests on ${analyses} alone. A rescan does not know a later advisory, and ${why}.`;
    if (coverage === undefined)
        return alone('the packages were not looked up (`look-up-packages`)');
    if (lookedUpAt === null)
        return alone('the packages could not be looked up');
    const { packages, judged } = coverage;
    if (packages === 0)
        return alone('no report names a package to look up');
    const all = (0,_units_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(packages, 'package');
    if (judged === 0)
        return alone(`the Community catalogue has no verdict on the ${all}`);
    const rest = judged < packages ? ` It has no verdict on ${(0,_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(packages - judged)} of ${all}.` : '';
    return `This rests on ${analyses}, and on a look-up of the packages in the Community catalogue at ${minuteOf(lookedUpAt)}.${rest}`;
}
/** For a public page, which names no finding. */
function lookUpAdvice({ project, packages, watch }) {
    const scope = packages === '{name}' ? '' : ` --package ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(packages)}`;
    const command = `artifact-gate monitor --project ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(project)}${scope} --watch ${watch} --look-up-packages`;
    return `The Portal does not show what the look-up found. To see it, run this on your own machine: \`${command}\``;
}


/***/ })

};
;