export const id = 3269;
export const ids = [3269,3264,2473];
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

/***/ 3269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor_doctor)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
;// CONCATENATED MODULE: ./src/core/doctor/public-words.ts


/**
 * A server's message can name anything, such as a user whom the run has never heard of. So a public report keeps the
 * words that are known to be harmless, rather than dropping those that are known to be private.
 */
const VOCABULARY = new Set(`a about accept accepted access address after all allow allowed already an analysis and another answer answered any api
  approval approve approved archive are array artifact as asks assessment at authentication authorization available bad
  base be because been being boolean both build busy but by bytes can cancelled cannot capacity certificate changed
  character check checks closed combined compared complete connect connection contains could create credentials cut cve
  cyclonedx date deadline delete deleted denied descendant descendants did diff do does doesn't done download duplicate
  empty ended enough error exceeded exceeds exist exists expected expired fail failed fault field file finish finished
  for forbidden force form format found from gateway get github gives group groups has hashes have host id in info
  insufficient internal invalid is it its json key lacks large larger limit link list look malformed maximum may member
  missing month month's monthly must name neither new no none nor not null number object of off ok on one only open or
  organization other package packages page parameter pass passed pdf pending permission permissions policy portal
  portal's predecessor previous progress project projects provided proxy purl quota rate reached read ready reason
  redirected refused rejected release released remaining replace replaced report repro reproducible request required
  resource result revoke revoked role run running same sarif says scan scans secure server service set should shows
  silent size space spdx started state status still storage string succeeded success summary supported takes than that
  the there this timeout timestamp title to token too top trusted type unable unauthorized unavailable undetermined
  unknown unsupported up upload uri usage used user uses valid value version versions wait waiting wants warning was web
  when which while with without wrong yet you your
  answers earlier ends first given holds min names never now ones second stored they tied time took verdict
  econnrefused econnreset enotfound epipe eproto etimedout`.split(/\s+/));
const HTTP_STATUS = /^[1-5]\d\d$/;
const PUNCTUATED = /^([("'`]{0,3})(.*?)([)"'`.,:;!?]{0,4})$/s;
const MAX_LENGTH = 400;
const GAP = '…';
function partsOf(text) {
    return text.toLowerCase().split(/[^\p{L}\p{N}']+/u);
}
/** Makes what a server said fit for a public report. */
class PublicWords {
    privateParts;
    /** Each word of `names` is dropped even where it is an ordinary one. */
    constructor(names) {
        this.privateParts = new Set(names.flatMap((name) => [...partsOf(name), ...partsOf((0,external_node_querystring_.unescape)(name))]));
    }
    sentence(text) {
        const words = text
            .slice(0, 4 * MAX_LENGTH)
            .split(/\s+/)
            .map((word) => {
            const [, before = '', bare = '', after = ''] = PUNCTUATED.exec(word) ?? [];
            const isKnown = (part) => VOCABULARY.has(part) || HTTP_STATUS.test(part);
            const isPublic = bare
                .toLowerCase()
                .split(/[._=-]/)
                .every((part) => isKnown(part) && !this.privateParts.has(part));
            return `${before}${isPublic ? bare : GAP}${after}`.replaceAll('`', '');
        });
        return words
            .join(' ')
            .replace(/…(?: …)+/g, GAP)
            .slice(0, MAX_LENGTH);
    }
    /** For the value of a field that holds one of a few codes, such as a status. An unknown one is what we want to learn. */
    code(text) {
        const isCode = /^[a-z][a-z\d_:]{0,29}$/i.test(text) && !partsOf(text).some((part) => this.privateParts.has(part));
        return isCode ? text : GAP;
    }
    failure(error) {
        return error instanceof errors/* Refusal */.P_
            ? `refused with ${error.status} ${this.sentence(error.detail)}`
            : this.sentence((0,errors/* messageOf */.bD)(error));
    }
}

;// CONCATENATED MODULE: ./src/core/doctor/sightings.ts
const yesOrNo = (isSo) => (isSo ? 'yes' : 'no');
/** What the waits have shown of how the Portal's answers lag. `code` makes one of its words fit to publish. */
function observeWaits(waits, code) {
    const statuses = ({ sightings }) => sightings.flatMap((s) => ('progress' in s ? s.progress : []));
    const isRunning = ({ state }) => state === 'running';
    const replaces = waits.filter(({ previousSha256 }) => previousSha256 !== null);
    const all = waits.flatMap(statuses);
    const running = all.filter(isRunning);
    const done = all.filter(({ state }) => state === 'done');
    const listed = (words) => [...new Set(words)].sort().join(', ');
    const shownMeanwhile = waits.flatMap((wait) => statuses(wait)
        .filter((progress) => isRunning(progress) && progress.sha256 !== null)
        .map(({ sha256 }) => (sha256 === wait.sha256 ? "the new file's hash" : 'the earlier result')));
    const isLate = ({ sightings, sha256 }) => {
        const end = sightings.findIndex((s) => 'progress' in s && s.progress.state === 'done' && s.progress.sha256 === sha256);
        return end >= 0 && sightings.slice(end).some((s) => 'checks' in s && s.checks === null);
    };
    const hasStaleStatus = (wait) => statuses(wait).some(({ state, sha256 }) => state === 'done' && sha256 === wait.previousSha256);
    const hasStaleChecks = ({ sightings, previousSha256 }) => sightings.some((s) => 'checks' in s && s.checks?.artifact.sha256 === previousSha256);
    const times = done.flatMap(({ timestamp }) => timestamp ?? []);
    const answers = {
        'Words for a running analysis': running.length > 0 && listed(running.map(({ label }) => code(label))),
        'The status of a running analysis holds': running.length > 0 && (listed(shownMeanwhile) || 'no report'),
        'The checks lag behind a finished status': done.length > 0 && yesOrNo(waits.some(isLate)),
        'After a replace, the status shows the earlier analysis as done': replaces.length > 0 && yesOrNo(replaces.some(hasStaleStatus)),
        'After a replace, the checks show the earlier analysis': replaces.length > 0 && yesOrNo(replaces.some(hasStaleChecks)),
        'Timestamps are whole seconds': times.length > 0 && yesOrNo(times.every((time) => time % 1000 === 0)),
        'Words for the quality status': done.length > 0 && listed(done.map(({ quality }) => (quality === null ? 'none' : code(quality)))),
    };
    return Object.entries(answers).flatMap(([question, answer]) => (answer ? [{ question, answer }] : []));
}
/** Which of the `orders`, each newest first, the Portal's list keeps. The list may hold further versions. */
function nameOrder(listed, orders) {
    const fits = (order) => listed.filter((version) => order.includes(version)).join() === order.join();
    const names = Object.entries(orders).flatMap(([name, order]) => (fits(order) ? [name] : []));
    return names.join(' or ') || 'something else';
}

// EXTERNAL MODULE: ./src/core/versions/names.ts
var names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/render/doctor.ts
var doctor = __webpack_require__(2473);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
;// CONCATENATED MODULE: ./src/app/doctor/checkup.ts


/** A failure that belongs to the named step, whichever step met it. Its `cause` is the Portal's answer. */
class StepFailure extends errors/* GateError */.ue {
    step;
    constructor(step, { message, remedy }, cause) {
        super(message, remedy, { cause });
        this.step = step;
    }
}
/** The record of one run of `doctor`. Each step is told as it ends. */
class Checkup {
    world;
    notes;
    words;
    steps = [];
    publicSteps = [];
    observations = [];
    /** The first reason why a scan would not work. */
    problem = null;
    lastStepAt;
    constructor(world, notes, words) {
        this.world = world;
        this.notes = notes;
        this.words = words;
        this.lastStepAt = world.clock.now();
    }
    ok(name, detail) {
        this.record({ name, outcome: 'ok', detail });
    }
    skip(name, detail) {
        this.record({ name, outcome: 'skipped', detail });
    }
    warn(name, detail, cause) {
        this.record({ name, outcome: 'warning', detail }, cause);
        this.notes.warn(detail);
    }
    fail(step, error) {
        const [name, cause] = error instanceof StepFailure ? [error.step, error.cause] : [step, error];
        const problem = (0,errors/* toProblem */.H8)(error);
        this.problem ??= problem;
        this.record({ name, outcome: 'failed', detail: `${problem.message} ${problem.remedy}`.trim() }, cause);
    }
    /** Runs a step that a scan needs. It records its own success. False when it has failed. */
    async need(name, work) {
        try {
            await work();
            return true;
        }
        catch (error) {
            this.fail(name, error);
            return false;
        }
    }
    /** Runs a step that only some users need, so that its failure warns. */
    async want(name, consequence, work) {
        await work().catch((error) => this.warn(name, `${consequence} ${(0,errors/* survivable */.K1)(error)}`, error));
    }
    observe(question, answer) {
        this.observations.push({ question, answer });
    }
    record(step, cause) {
        const { log, clock } = this.world;
        const { name, outcome } = step;
        const ms = clock.now() - this.lastStepAt;
        this.lastStepAt += ms;
        this.steps.push(step);
        this.publicSteps.push({ name, outcome, ms, cause: cause === undefined ? '' : this.words.failure(cause) });
        log.info((0,doctor.stepLine)(step));
    }
}

// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/app/analysis/wait.ts + 1 modules
var wait = __webpack_require__(3151);
// EXTERNAL MODULE: ./src/app/store/file-upload.ts
var file_upload = __webpack_require__(6973);
// EXTERNAL MODULE: ./src/app/store/send.ts + 1 modules
var send = __webpack_require__(2798);
;// CONCATENATED MODULE: ./src/app/doctor/samples.ts





/** The first three differ in their order by creation, by last upload, by number, by name and by release date. */
const VERSIONS = {
    base: '9.0.0',
    compared: '10.0.0',
    dated: '2.0.0',
    early: '3.0.0',
    descendant: '4.0.0',
    unknown: '5.0.0',
    orphan: '6.0.0',
};
/** A scan's advice is about its user's file and version, and here both are ours. */
function withOwnRemedy(error) {
    if (!(error instanceof errors/* GateError */.ue) || error instanceof errors/* Refusal */.P_)
        throw error;
    const { message, cause } = error;
    throw error instanceof errors/* Interrupted */.j$
        ? new errors/* Interrupted */.j$(message, 'Run again, with a higher `timeout` if it ran out.', { cause })
        : new errors/* GateError */.ue(message, 'Run again. If it recurs, open an issue with the report.', { cause });
}
async function makeFiles(world) {
    const make = async (number) => {
        const text = `This is test file ${number} of artifact-gate doctor.\n`;
        const content = await world.files.write(`${await world.files.scratchPath('doctor')}/readme.txt`, [text]);
        return new file_upload/* FileUpload */.e(world, await world.files.zip([content], `doctor-${number}.zip`));
    };
    return [await make(1), await make(2)];
}
/** Puts the two files into the scratch package with a scan's own code, and keeps the answers that its waits get. */
class Samples {
    scratch;
    files;
    held = new Map();
    latest = new Map();
    waits = [];
    /** As the run's, but quiet, and with its uploads and its polls passing through here. */
    world;
    constructor(run, scratch, files) {
        this.scratch = scratch;
        this.files = files;
        const watching = {
            upload: (...request) => scratch.send(({ portal }) => portal.upload(...request)),
            progress: async (ref, build = 'version') => {
                const progress = await run.portal.progress(ref, build);
                if (!(0,lookup/* isAbsent */.W0)(progress) && build === 'version')
                    this.latest.get(ref.version)?.sightings.push({ progress });
                return progress;
            },
            checks: async (ref) => {
                const checks = await run.portal.checks(ref);
                if (!(0,lookup/* isAbsent */.W0)(checks))
                    this.latest.get(ref.version)?.sightings.push({ checks });
                return checks;
            },
        };
        const info = (message) => message.startsWith('Waiting') ? run.log.info(message) : run.log.debug(message);
        const portal = Object.assign(Object.create(run.portal), watching);
        this.world = { ...run, portal, log: { ...run.log, info } };
    }
    ref(version) {
        return { ...this.scratch.ref, version };
    }
    /** The base gets the first file and a new version the second. A replace sends the one that the version lacks. */
    async upload(version, settings = {}, build = 'version') {
        const ref = this.ref(version);
        const [first, second] = this.files;
        const old = build === 'version' ? this.held.get(version) : undefined;
        const file = old === second || (old === undefined && version === VERSIONS.base) ? first : second;
        const before = old ? (0,lookup/* orNull */.Xd)(await this.world.portal.progress(ref)) : null;
        await (0,send/* sendBuild */.z)(this.world, { ref, build, before }, file, {
            replace: false,
            diffWith: null,
            metadata: {},
            ...settings,
        });
        if (build === 'repro')
            return;
        const watched = {
            sha256: await file.sha256(),
            previousSha256: (await old?.sha256()) ?? null,
            sightings: [],
            before,
        };
        this.held.set(version, file);
        this.latest.set(version, watched);
        this.waits.push(watched);
    }
    /** Waits for the analysis of the version's last upload. */
    async result(version) {
        const { sha256 = null, previousSha256 = null, before } = this.latest.get(version) ?? {};
        const previousTimestamp = before?.timestamp ? new Date(before.timestamp).toISOString() : null;
        const submission = { previousSha256, previousTimestamp, reproSha256: null, previousReproSha256: null };
        return (await (0,wait/* awaitChecks */.aA)(this.world, this.ref(version), sha256, submission).catch(withOwnRemedy)).checks;
    }
    async reproResult(version) {
        await (0,wait/* awaitAnalysis */.xV)(this.world, this.ref(version), { sha256: null, previousTimestamp: null }, 'repro');
    }
    async isRunning(version) {
        return (0,lookup/* orNull */.Xd)(await this.world.portal.progress(this.ref(version)))?.state === 'running';
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/core/doctor/access.ts

/** In the order in which the Portal judges a request. */
const ACCESS_STEPS = ['address', 'token', 'organization', 'group'];
const MAX_NAMED_GROUPS = 10;
const INSTANCE_HINT = 'It needs the instance name, as in `https://my.secure.software/acme`, and nothing after that.';
/** Whether the failure may be about the organization or the group, so that the list of groups can tell more. */
function mayBeAboutNames(failure) {
    return (0,errors/* isRefusal */.vu)(failure, 400, 403, 404);
}
/** Which of the four settings is wrong, as far as the Portal's answers tell. */
function findAccessFault(access, { failure, groups, hasApi }) {
    const { message, remedy } = failure;
    if (!(failure instanceof errors/* Refusal */.P_))
        return { step: 'address', message, remedy: remedy || 'Check `portal-url`.' };
    const said = `(${failure.status}): ${failure.detail}`;
    if (failure.status === 401) {
        return { step: 'token', message: `The Portal did not accept the token ${said}`, remedy: tokenRemedy(access.token) };
    }
    if (!mayBeAboutNames(failure))
        return { step: failure.status === 429 ? 'token' : 'address', message, remedy };
    if (Array.isArray(groups))
        return groupFault(access.group, groups, failure.status, said);
    const name = `"${access.organization}"`;
    if ((0,errors/* isRefusal */.vu)(groups, 403)) {
        return {
            step: 'organization',
            message: `The token's owner may not open the organization ${name}, or there is none of that name ${said}`,
            remedy: "Check `organization`, and ask the Portal's administrator for membership of it and of the group.",
        };
    }
    if ((0,errors/* isRefusal */.vu)(groups, 400) || ((0,errors/* isRefusal */.vu)(groups, 404) && hasApi)) {
        const isInstance = access.portalUrl.endsWith(`/${encodeURIComponent(access.organization)}`);
        return {
            step: 'organization',
            message: `The Portal knows no organization ${name} ${said}`,
            remedy: `Copy its name from the Portal into \`organization\`. It is case-sensitive${isInstance ? ', and need not be the instance name in `portal-url`' : ''}.`,
        };
    }
    if ((0,errors/* isRefusal */.vu)(groups, 404)) {
        return {
            step: 'address',
            message: `No route of the API was found at ${access.portalUrl} ${said}`,
            remedy: `Check \`portal-url\`. ${INSTANCE_HINT} If it is right, check \`organization\`.`,
        };
    }
    return {
        step: 'organization',
        message: `${message} The list of groups, which would tell which name is wrong, could not be read.`,
        remedy,
    };
}
function tokenRemedy(token) {
    const make = 'Make one under User Settings in this Portal.';
    if (token.startsWith('rlcmm'))
        return `It looks like a Community token, and the Portal needs its own. ${make}`;
    if (/^(gh[pousr]_|github_pat_)/.test(token))
        return `It looks like a GitHub token, and the Portal needs its own. ${make}`;
    return `It may have expired, been revoked or be for another instance than that of \`portal-url\`. ${make}`;
}
function groupFault(group, groups, status, said) {
    const step = 'group';
    const ask = "ask the Portal's administrator for membership of the group, with a role that may upload";
    if (groups.includes(group)) {
        return {
            step,
            message: `The Portal lists the group "${group}", but does not open it ${said}`,
            remedy: `Run again. If it recurs, ${ask}.`,
        };
    }
    const loosely = (name) => name.toLowerCase().replace(/[\s_-]+/g, '');
    const near = groups.find((name) => loosely(name) === loosely(group));
    const named = groups.slice(0, MAX_NAMED_GROUPS).map((name) => `"${name}"`);
    const open = `The token opens ${named.join(', ') || 'no group'}${groups.length > named.length ? ' and more' : ''}.`;
    return {
        step,
        message: status === 403
            ? `The token's owner is no member of the group "${group}" ${said}`
            : `The organization has no group "${group}" that the token opens ${said}`,
        remedy: near ? `Set \`group\` to "${near}", exactly so.` : `${open} Check \`group\`, or ${ask}.`,
    };
}

// EXTERNAL MODULE: ./src/core/storage/capacity.ts
var capacity = __webpack_require__(1865);
// EXTERNAL MODULE: ./src/app/run.ts + 4 modules
var app_run = __webpack_require__(278);
;// CONCATENATED MODULE: ./src/app/doctor/set-up.ts








// The steps that only read.
/** Gives an expected failure as a value. */
async function outcomeOf(work) {
    try {
        return await work;
    }
    catch (error) {
        if (!(0,errors/* isSurvivable */.Qu)(error))
            throw error;
        return error;
    }
}
/** One request proves all four settings, as it does for a scan. Only a refusal takes more, to tell which is wrong. */
async function checkAccess(run, probe, checkup, access) {
    const projects = await outcomeOf(run.portal.listProjects());
    const details = {
        address: `The Portal's API answers at ${access.portalUrl}.`,
        token: 'The Portal accepts the token.',
        organization: `The token opens the organization ${access.organization}.`,
        group: `The token opens the group ${access.group}.`,
    };
    if (Array.isArray(projects)) {
        for (const step of ACCESS_STEPS)
            checkup.ok(step, details[step]);
        return checkup.observe("The token has the Portal's usual prefix", yesOrNo(access.token.startsWith('rls3c')));
    }
    const groups = mayBeAboutNames(projects) ? await outcomeOf(probe.listGroups()) : undefined;
    const hasApi = (0,errors/* isRefusal */.vu)(groups, 404) && (await probe.hasApi());
    const fault = findAccessFault(access, { failure: projects, groups, hasApi });
    for (const step of ACCESS_STEPS.slice(0, ACCESS_STEPS.indexOf(fault.step)))
        checkup.ok(step, details[step]);
    throw new StepFailure(fault.step, fault, projects);
}
function wrongPurlType(purlType, cause) {
    const message = `The Portal opens the group, but finds no address with \`pkg:${purlType}\` in it (404).`;
    const remedy = "Leave `purl-type` out, or set it to the word after `pkg:` in your Portal's API reference.";
    return new StepFailure('purl-type', { message, remedy }, cause);
}
/** A real run learns this when it makes its project. A dry run can tell only by opening one that exists. */
async function checkPurlType({ portal, options }, probe, checkup) {
    const projects = await portal.listProjects();
    const project = projects.find((name) => name === options.project) ?? projects[0];
    const opened = project === undefined ? undefined : await outcomeOf(probe.openProject(project));
    if (project !== undefined && opened === undefined) {
        return checkup.ok('purl-type', `The Portal's addresses have \`pkg:${options.purlType}\`.`);
    }
    // Another doctor may just have removed its own project.
    if ((0,errors/* isRefusal */.vu)(opened, 404) && (await portal.listProjects()).includes(project ?? '')) {
        throw wrongPurlType(options.purlType, opened);
    }
    checkup.skip('purl-type', 'A dry run cannot check it without a project that it can open.');
}
/** What the figures mean is not certain, so in a real run the upload decides. */
async function checkCapacity({ portal, options }, checkup) {
    const usage = await portal.usage();
    const { owner, leftBytes, totalBytes, isLow } = (0,capacity/* capacityOf */.A)(usage, 1);
    const left = `The ${owner} has ${(0,units/* formatBytes */.z3)(leftBytes)} of ${(0,units/* formatBytes */.z3)(totalBytes)} left this month.`;
    const remedy = `It is renewed in ${(0,units/* formatDuration */.a3)(usage.resetsInMs)}, or the Portal's administrator can raise it.`;
    if (leftBytes === 0 && options.dryRun)
        checkup.fail('capacity', new errors/* GateError */.ue(left, remedy));
    else if (isLow)
        checkup.warn('capacity', `${left} ${remedy}`);
    else
        checkup.ok('capacity', left);
}
/** A scan reads this before it uploads. The message may quote the file, so the report gets none of it. */
async function checkPolicy(run, checkup) {
    const policy = await outcomeOf((0,app_run/* policyOf */.US)(run)());
    if (policy instanceof errors/* GateError */.ue)
        throw new StepFailure('policy', policy, undefined);
    checkup.ok('policy', 'The policy file is valid, or there is none.');
}
async function observeUnknownNames(probe, checkup) {
    for (const kind of ['organization', 'group']) {
        const refusal = await outcomeOf(probe.openGroup({ [kind]: `artifact-gate-${(0,external_node_crypto_.randomUUID)()}` }));
        checkup.observe(`An unknown ${kind} is`, refusal ? checkup.words.failure(refusal) : 'accepted');
    }
}

// EXTERNAL MODULE: ./src/core/model/report-types.ts
var report_types = __webpack_require__(447);
// EXTERNAL MODULE: ./src/app/analysis/download.ts
var download = __webpack_require__(3264);
;// CONCATENATED MODULE: ./src/app/doctor/trial.ts








const { base, compared } = VERSIONS;
const OPTIONAL_REPORTS = [
    ...report_types/* REPORT_TYPES */.Jc.filter((type) => type !== 'json' && type !== 'diff'),
    'archive',
];
/** Does what scans do. False when one would not work. */
async function tryScan(samples, checkup) {
    const ref = samples.ref(compared);
    const { world } = samples;
    let hasDiff = false;
    const steps = {
        async upload() {
            await samples.upload(base);
            checkup.ok('upload', 'The Portal took the first file.');
        },
        async analysis() {
            await samples.result(base);
            checkup.ok('analysis', "The analysis has ended, and its result names the file's SHA-256.");
        },
        async compare() {
            await samples.upload(compared, { diffWith: base });
            hasDiff = (0,analysis/* baselineDiff */.DL)(await samples.result(compared)) !== undefined;
            if (hasDiff)
                checkup.ok('compare', 'The second file was compared with the first.');
            else {
                const problem = 'The checks of the second file show no diff with the first.';
                checkup.warn('compare', `${problem} A scan would warn, or fail under \`diff-with: required\`.`, problem);
            }
        },
        async replace() {
            await samples.upload(compared, { replace: true, diffWith: base });
            // A scan would not ask yet, but only now can the checks be seen to lag.
            await outcomeOf(world.portal.checks(ref));
            await samples.result(compared);
            checkup.ok('replace', 'A version was replaced, and the result is that of its new file.');
        },
        async reports() {
            const sha256 = samples.waits.at(-1)?.sha256 ?? null;
            (0,lookup/* required */.mw)(await (0,download/* fetchDigest */.x7)(world, ref, sha256, 'subject'));
            if (hasDiff)
                (0,lookup/* required */.mw)(await (0,download.fetchDiff)(world, ref, sha256));
            checkup.ok('reports', 'The reports that a verdict rests on were read.');
        },
    };
    for (const [name, work] of Object.entries(steps))
        if (!(await checkup.need(name, work)))
            return false;
    return true;
}
async function tryExports(samples, checkup) {
    const { world } = samples;
    const ref = samples.ref(compared);
    const fetched = [];
    for (const type of OPTIONAL_REPORTS) {
        const needs = type === 'archive' ? '`archive` and `attach-to-release`' : `\`reports: ${type}\``;
        await checkup.want(type, `${needs} would not work.`, async () => {
            const path = await world.files.scratchPath(type);
            (0,lookup/* required */.mw)(await (0,download/* untilExported */.uS)(world, ref, type, null, () => world.portal.download(ref, type, path)));
            fetched.push(type);
        });
    }
    if (fetched.length > 0)
        checkup.ok('exports', `These were fetched too: ${fetched.join(', ')}.`);
}
function move(samples, version, verb) {
    const ref = samples.ref(version);
    return samples.scratch.send(({ portal }) => portal.moveApproval(ref, verb, 'A test by artifact-gate doctor', async () => {
        const { approval, isAutomatic } = (0,lookup/* required */.mw)(await portal.standing(ref));
        return verb === 'approve' ? approval === 'approved' && !isAutomatic : approval === 'revoked';
    }));
}
async function tryApproval(samples, checkup) {
    const { words } = checkup;
    const ref = samples.ref(compared);
    const { approval, isAutomatic } = (0,lookup/* required */.mw)(await samples.world.portal.standing(ref));
    const word = await samples.scratch.send((probe) => probe.approvalWord(ref));
    checkup.observe('The approval status after an analysis is', words.code(word));
    if (approval === 'approved')
        checkup.observe('That approval can be told to be automatic', yesOrNo(isAutomatic === true));
    let refusal = await outcomeOf(move(samples, compared, 'approve'));
    if (approval === 'approved' && !(0,errors/* isRefusal */.vu)(refusal, 403)) {
        checkup.observe('Approving an automatic approval is', refusal ? words.failure(refusal) : 'accepted');
        // That refusal says nothing of the role. A revocation needs the same one.
        if (refusal)
            refusal = await outcomeOf(move(samples, base, 'revoke'));
    }
    if ((0,errors/* isRefusal */.vu)(refusal, 403)) {
        const detail = "The token's owner may not approve (403). Scans work without that. `approve`, `reject` and `revoke` need the role Group Owner, Organization Security or Organization Administrator.";
        return checkup.warn('approval', detail, refusal);
    }
    if (refusal instanceof errors/* GateError */.ue)
        throw refusal;
    checkup.ok('approval', "The token's owner may approve.");
}

;// CONCATENATED MODULE: ./src/app/doctor/experiments.ts







/** Those of the steps and of the experiments, refused ones included. */
const MAX_UPLOADS = 15;
const { base: experiments_base, compared: experiments_compared, dated, early, descendant, unknown, orphan } = VERSIONS;
const DATES = { [experiments_compared]: '2020-01-01T00:00:00Z', [experiments_base]: '2020-02-01T00:00:00Z', [dated]: '2020-03-01T00:00:00Z' };
/** Asks the Portal, in the scratch package, what its documents leave open. Each builds on the versions of those before. */
class Experiments {
    samples;
    checkup;
    constructor(samples, checkup) {
        this.samples = samples;
        this.checkup = checkup;
    }
    async run() {
        const experiments = {
            'the checks': () => this.checks(),
            'release dates': () => this.releaseDates(),
            'a replace': () => this.replace(),
            'a running analysis': () => this.runningAnalysis(),
            'the order of versions': () => this.order(),
            descendants: () => this.descendants(),
            'odd uploads': () => this.oddUploads(),
        };
        for (const [subject, experiment] of Object.entries(experiments)) {
            const failure = await outcomeOf(experiment());
            if (failure)
                this.checkup.observe(`The look at ${subject} ended early`, this.checkup.words.failure(failure));
        }
    }
    async checks() {
        const { samples, checkup } = this;
        const ref = samples.ref(experiments_compared);
        const { statuses, labels } = await samples.scratch.send((probe) => probe.checkWords(ref));
        const listed = (codes) => [...new Set(codes.map((code) => checkup.words.code(code)))].join(', ');
        checkup.observe('Words for the status of a check', listed(statuses));
        checkup.observe('Labels of the checks', listed(labels));
        const reference = (0,analysis/* baselineDiff */.DL)(await samples.result(experiments_compared))?.reference;
        const known = { 'its name': experiments_base, 'its id': await this.idOf(experiments_base) };
        const [form = 'something else'] = Object.entries(known).find(([, value]) => value === reference) ?? [];
        if (reference !== undefined)
            checkup.observe('A diff names its base by', form);
        const repro = await samples.world.portal.progress(ref, 'repro');
        checkup.observe('The status of a missing reproducible build is', (0,lookup/* isAbsent */.W0)(repro) ? checkup.words.failure(repro.error) : 'given');
    }
    async releaseDates() {
        await this.date(experiments_base, false);
        this.checkup.observe('An edit that sets only the date releases a version', yesOrNo((await this.standing(experiments_base)).released));
        await this.date(experiments_base, true);
        await this.date(experiments_compared, true);
    }
    /** The replaced version is the newest, is released, has a diff and a second build, and may be approved. */
    async replace() {
        const { samples, checkup } = this;
        const ref = samples.ref(experiments_compared);
        const isApproved = ({ approval, isAutomatic }) => approval === 'approved' && !isAutomatic;
        const [before, id] = [await this.standing(experiments_compared), await this.idOf(experiments_compared)];
        await samples.upload(experiments_compared, {}, 'repro');
        await samples.reproResult(experiments_compared);
        const replace = () => samples.upload(experiments_compared, { replace: true });
        const refusal = await this.attempt('Replacing a version with a reproducible build is', replace());
        if ((0,errors/* refusalReason */.b)(refusal) === 'has-descendants')
            await samples.scratch.send((probe) => probe.deleteRepro(ref)).then(replace);
        else if (refusal)
            return;
        const after = await this.standing(experiments_compared);
        if (before.released)
            checkup.observe('A replace keeps the release mark', yesOrNo(after.released));
        if (isApproved(before))
            checkup.observe('A replace keeps the approval', yesOrNo(isApproved(after)));
        checkup.observe("A replace keeps the version's id", yesOrNo((await this.idOf(experiments_compared)) === id));
        const checks = await samples.result(experiments_compared);
        checkup.observe('After a replace that asks for no diff, there is one', yesOrNo((0,analysis/* baselineDiff */.DL)(checks) !== undefined));
        const hasRepro = !(0,lookup/* isAbsent */.W0)(await samples.world.portal.progress(ref, 'repro'));
        if (!refusal)
            checkup.observe('A replace keeps the reproducible build', yesOrNo(hasRepro));
    }
    async runningAnalysis() {
        const { samples, checkup } = this;
        // So that a diff with the newest version differs from one with the newest release.
        await samples.scratch.send((probe) => probe.unrelease(samples.ref(experiments_compared)));
        await samples.upload(dated, { metadata: { releaseDate: DATES[dated] } });
        // An answer counts only if the analysis was still running after it.
        const meanwhile = async (question, work) => {
            if (!(await samples.isRunning(dated)))
                return false;
            const refusal = await outcomeOf(work());
            if (!(await samples.isRunning(dated)))
                return false;
            checkup.observe(question, refusal ? checkup.words.failure(refusal) : 'accepted');
            return !refusal;
        };
        await meanwhile('Approving during the analysis is', () => move(samples, dated, 'approve'));
        if (await meanwhile('A diff with a running analysis is', () => samples.upload(early, { diffWith: dated }))) {
            checkup.observe('That diff is made', yesOrNo((0,analysis/* baselineDiff */.DL)(await samples.result(early)) !== undefined));
        }
        checkup.observe('An upload with a date is released', yesOrNo((await this.standing(dated)).released));
        checkup.observe('An upload that asks for no diff is compared with', await this.baseOf(await samples.result(dated)));
    }
    async order() {
        const { samples, checkup } = this;
        const replace = samples.upload(experiments_compared, { replace: true, diffWith: experiments_base });
        const isReplaced = !(await this.attempt('Replacing a version that is not the newest is', replace));
        const listed = (await this.versions()).map(({ name }) => name);
        const orders = {
            creation: [dated, experiments_compared, experiments_base],
            'last upload or analysis': isReplaced ? [experiments_compared, dated, experiments_base] : [dated, experiments_compared, experiments_base],
            number: [experiments_compared, experiments_base, dated],
            name: [experiments_base, dated, experiments_compared],
            'release date': [dated, experiments_base, experiments_compared],
        };
        checkup.observe('Versions are listed by', nameOrder(listed, orders));
    }
    async descendants() {
        const { samples, checkup } = this;
        await samples.upload(descendant, { diffWith: dated });
        await samples.result(descendant);
        await this.attempt('Replacing the base of a diff is', samples.upload(dated, { replace: true }));
        const deletion = samples.scratch.send(({ portal }) => portal.deleteVersion(samples.ref(dated)));
        if (await this.attempt('Deleting the base of a diff is', deletion))
            return;
        checkup.observe('The diff outlives its base', yesOrNo((0,analysis/* baselineDiff */.DL)(await samples.result(descendant)) !== undefined));
    }
    async oddUploads() {
        const { samples } = this;
        await this.attempt('A diff of a version with itself is', samples.upload(descendant, { replace: true, diffWith: descendant }));
        await this.attempt('`force` together with `replace` is', samples.upload(descendant, { replace: true, force: true }));
        await this.attempt('Replacing a version that does not exist is', samples.upload(unknown, { replace: true }));
        await this.attempt('A reproducible build without its version is', samples.upload(orphan, {}, 'repro'));
    }
    /** Notes whether the Portal accepts a request, and gives the failure if not. */
    async attempt(question, request) {
        const failure = (await outcomeOf(request)) ?? undefined;
        this.checkup.observe(question, failure ? this.checkup.words.failure(failure) : 'accepted');
        return failure;
    }
    async baseOf(checks) {
        const reference = (0,analysis/* baselineDiff */.DL)(checks)?.reference;
        if (reference === undefined)
            return 'nothing';
        const found = (await this.versions()).find(({ name, id }) => reference === name || reference === id);
        if (found === undefined)
            return 'an earlier version';
        return found.name === experiments_base ? 'the released version' : 'the version that is not released';
    }
    date(version, markReleased) {
        const { samples } = this;
        return samples.scratch.send(({ portal }) => portal.setReleaseDate(samples.ref(version), DATES[version], markReleased));
    }
    async standing(version) {
        return (0,lookup/* required */.mw)(await this.samples.world.portal.standing(this.samples.ref(version)));
    }
    async versions() {
        return (0,lookup/* required */.mw)(await this.samples.world.portal.listVersions(this.samples.scratch.ref));
    }
    async idOf(version) {
        return (await this.versions()).find(({ name }) => name === version)?.id;
    }
}

// EXTERNAL MODULE: ./src/app/patience.ts
var patience = __webpack_require__(5900);
;// CONCATENATED MODULE: ./src/app/doctor/scratch.ts








const DESCRIPTION = 'Made by artifact-gate doctor, which removes it when it ends. It is safe to delete.';
/** The rest of the few seconds after a cancellation is for the deletes. */
const WRITE_PATIENCE_MS = 1500;
/** The one package that `doctor` writes to. It has a project of its own, so that no other run can need that project. */
class Scratch {
    run;
    probe;
    ref = { project: `artifact-gate-doctor-${(0,external_node_crypto_.randomBytes)(6).toString('hex')}`, package: 'scratch' };
    mayExist = false;
    underWay = new Set();
    constructor(run, probe) {
        this.run = run;
        this.probe = probe;
    }
    /** The command that removes it. */
    command(kind = 'project') {
        return (0,doctor.deleteCommand)(kind, kind === 'project' ? this.ref.project : (0,names/* describeRef */.Ro)(this.ref), this.run.options);
    }
    /**
     * An interruption ends the wait for a request, but not the request. An upload that was cut off could be stored after
     * the clean-up, and would bring the project back.
     */
    async send(request) {
        const { signal } = this.run.deadline;
        signal.throwIfAborted();
        const sent = request(this.probe);
        this.underWay.add(sent);
        return new Promise((resolve, reject) => {
            const abort = () => reject(signal.reason);
            signal.addEventListener('abort', abort);
            void sent
                .finally(() => {
                this.underWay.delete(sent);
                signal.removeEventListener('abort', abort);
            })
                .then(resolve, reject);
        });
    }
    async create() {
        const { project } = this.ref;
        if (!(0,lookup/* isAbsent */.W0)(await this.send(({ portal }) => portal.listPackages(project)))) {
            throw new errors/* GateError */.ue(`The project ${project} exists already, so it was left alone.`, 'Run again.');
        }
        this.mayExist = true;
        try {
            await this.send((probe) => probe.create({ project }, DESCRIPTION));
        }
        catch (error) {
            if (error instanceof errors/* Refusal */.P_)
                this.mayExist = false;
            if ((0,errors/* isRefusal */.vu)(error, 404))
                throw wrongPurlType(this.run.options.purlType, error);
            if (!(0,errors/* isRefusal */.vu)(error, 403))
                throw error;
            const message = `The token's owner may read the group, but may not create a project in it (403): ${error.detail}`;
            const remedy = "Ask the Portal's administrator for a role that may upload, such as Maintainer.";
            throw new StepFailure('role', { message, remedy }, error);
        }
        await this.send((probe) => probe.create(this.ref, DESCRIPTION));
    }
    async remove(checkup) {
        if (!this.mayExist)
            return;
        const { probe, ref } = this;
        const { project } = ref;
        await (0,patience/* within */.u)(this.run.clock, WRITE_PATIENCE_MS, probe.signal, Promise.allSettled(this.underWay));
        const isInDoubt = this.underWay.size > 0;
        let isShared = false;
        const list = async () => {
            const packages = (0,lookup/* orNull */.Xd)(await probe.portal.listPackages(project));
            isShared = packages?.some((name) => name !== ref.package) ?? false;
            return packages;
        };
        try {
            let packages = await list();
            if (packages?.includes(ref.package))
                packages = await probe.delete(ref).then(list);
            if (packages !== null && !isShared)
                await probe.delete({ project });
        }
        catch (error) {
            const command = this.command(isShared ? 'package' : 'project');
            const advice = `The scratch package may be left in the Portal. To remove it, run \`${command}\`.`;
            return checkup.warn('clean-up', `${advice} ${(0,errors/* toProblem */.H8)(error).message}`, error);
        }
        if (isShared) {
            checkup.warn('clean-up', `The scratch package is deleted. The project ${project} stays, since it holds others.`);
        }
        else if (isInDoubt) {
            const advice = `If the project ${project} comes back, run \`${this.command()}\`.`;
            checkup.warn('clean-up', `The scratch package is deleted, but a request to it was never answered. ${advice}`);
        }
        else
            checkup.ok('clean-up', `Nothing is left of the project ${project}.`);
    }
}

// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
;// CONCATENATED MODULE: ./src/app/commands/doctor.ts














/** Tries the set-up against the Portal, and writes a report of what that does. */
async function doctor_doctor(run) {
    const check = new inputs/* InputCheck */.p(run);
    check.requirePortal();
    check.finish();
    const { portalUrl = '', token = '', organization = '', group = '', project, dryRun } = run.options;
    const { pathname, hostname } = new URL(portalUrl);
    const names = [pathname, hostname, organization, group, project, run.event.repository, run.repositoryName];
    const checkup = new Checkup(run, run.notes, new PublicWords(names.map((name) => name ?? '')));
    const probe = await run.probe();
    if (await checkup.need('address', () => checkAccess(run, probe, checkup, { portalUrl, token, organization, group }))) {
        await (dryRun ? read(run, probe, checkup) : rehearse(run, probe, checkup));
    }
    const report = run.secrets.redact((0,doctor.renderDoctorReport)(checkup.publicSteps, checkup.observations, dryRun));
    const reportFile = (await run.notes.orWarn('The report was not saved.', save(run, report))) ?? undefined;
    if (reportFile)
        run.notes.notice(`The report, which is safe to paste into a public issue, is in ${reportFile}`);
    const { problem: error, steps } = checkup;
    return {
        verdict: error ? 'error' : dryRun ? 'skipped' : 'pass',
        artifacts: [],
        error,
        doctor: { steps, report, reportFile },
    };
}
/** The steps that both kinds of run have. False when the run was interrupted. */
async function readOn(run, checkup) {
    const unknown = 'The capacity is unknown, which does not stop a scan.';
    if (!(await checkup.need('capacity', () => checkup.want('capacity', unknown, () => checkCapacity(run, checkup)))))
        return false;
    await checkup.need('policy', () => checkPolicy(run, checkup));
    return !run.deadline.signal.aborted;
}
async function read(run, probe, checkup) {
    checkup.skip('role', 'Only a write shows the role. Run without `dry-run` to try it.');
    if (!(await readOn(run, checkup)))
        return;
    if (!(await checkup.need('purl-type', () => checkPurlType(run, probe, checkup))))
        return;
    await beyondScans(checkup, () => observeUnknownNames(probe, checkup));
}
async function rehearse(run, probe, checkup) {
    const files = await makeFiles(run);
    const scratch = new Scratch(run, probe);
    const samples = new Samples(run, scratch, files);
    run.log.info(`Next, doctor makes the project and package ${(0,names/* describeRef */.Ro)(scratch.ref)}. It uploads two zip files of ${(0,units/* formatBytes */.z3)(files[0].size)} that each hold one line of text, up to ${MAX_UPLOADS} times in all, and then deletes the project.`);
    run.log.info(`If this run is killed before then, delete the project with: ${scratch.command()}`);
    try {
        if (!(await checkup.need('role', () => scratch.create())))
            return;
        checkup.ok('role', "The token's owner may create projects and packages in the group.");
        if (!(await readOn(run, checkup)) || !(await tryScan(samples, checkup)))
            return;
        await beyondScans(checkup, async () => {
            await tryExports(samples, checkup);
            await checkup.want('approval', 'Approvals may not work.', () => tryApproval(samples, checkup));
            run.log.info("Next, it tries what the service's documents leave open. That takes a few more analyses.");
            await scratch.send(() => observeUnknownNames(probe, checkup));
            await new Experiments(samples, checkup).run();
        });
    }
    finally {
        await scratch.remove(checkup);
        checkup.observations.push(...observeWaits(samples.waits, (word) => checkup.words.code(word)));
    }
}
/** A scan is known to work by now, so running out of time only warns. */
async function beyondScans(checkup, work) {
    try {
        await work();
        checkup.ok('behaviour', "The report says what this Portal does where the service's documents are silent.");
    }
    catch (error) {
        checkup.warn('behaviour', `The checks that a scan does not need were cut short. ${(0,errors/* toProblem */.H8)(error).message}`, error);
    }
}
async function save({ files, id }, report) {
    return (await files.write((0,external_node_path_.join)(await files.reportDir(), `doctor-${id.slice(0, 8)}.md`), [report])).path;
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


/***/ }),

/***/ 2473:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   deleteCommand: () => (/* binding */ deleteCommand),
/* harmony export */   renderDoctorReport: () => (/* binding */ renderDoctorReport),
/* harmony export */   renderDoctorSummary: () => (/* binding */ renderDoctorSummary),
/* harmony export */   stepLine: () => (/* binding */ stepLine)
/* harmony export */ });
/* harmony import */ var _core_model_report_types_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(447);
/* harmony import */ var _core_tool_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6567);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7789);
/* harmony import */ var _markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9251);
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6673);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3647);






const STEP_ICONS = { ok: _markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .ICONS */ .Ze.pass, warning: _markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .ICONS */ .Ze.warning, failed: _markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .ICONS */ .Ze.fail, skipped: _markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .ICONS */ .Ze.skipped };
const MAX_DETAIL_LENGTH = 2000;
function stepLine({ name, outcome, detail }) {
    return `${outcome.padEnd(8)} ${name.padEnd(13)} ${detail}`;
}
/** For a public issue. Its makers have left every name out of the steps and observations. */
function renderDoctorReport(steps, observations, isDryRun) {
    const report = (0,_markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .stack */ .t$)(`### Report of artifact-gate ${_core_tool_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_VERSION */ .w} doctor${isDryRun ? ', in a dry run' : ''}`, (0,_markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Step', 'Outcome', 'Time', 'Answer'], steps.map(({ name, outcome, ms, cause }) => [name, outcome, (0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatDuration */ .a3)(ms), cause])), (0,_markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Question', 'This Portal'], observations.map(({ question, answer }) => [question, answer])), 'Names are left out. "…" stands for words that could be one.');
    return `${report}\n`;
}
/** What the job summary has below the verdict. */
function renderDoctorSummary({ steps, report }) {
    const rows = steps.map(({ name, outcome, detail }) => [
        `${STEP_ICONS[outcome]} ${outcome}`,
        name,
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(detail, MAX_DETAIL_LENGTH),
    ]);
    const summary = (0,_markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .stack */ .t$)((0,_markdown_elements_js__WEBPACK_IMPORTED_MODULE_1__/* .table */ .tp)(['Outcome', 'Step', 'Detail'], rows), report && '### The report\n\nUnlike the rest of this page, it is safe to paste into a public issue.', report && `\`\`\`markdown\n${report}\`\`\``);
    return `\n${summary}\n`;
}
/** A command of the CLI that needs nothing else but the token. */
function deleteCommand(kind, name, { portalUrl = '', organization = '', group = '', purlType }) {
    const flags = {
        'portal-url': portalUrl,
        organization,
        group,
        ...(purlType !== _core_model_report_types_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_PURL_TYPE */ .Rx && { 'purl-type': purlType }),
    };
    const given = Object.entries(flags).map(([flag, value]) => `--${flag} ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(value)}`);
    return ['artifact-gate', kind, 'delete', name, '--yes', ...given].join(' ');
}


/***/ }),

/***/ 9251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ fold),
/* harmony export */   EX: () => (/* binding */ small),
/* harmony export */   KU: () => (/* binding */ problemQuote),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Ze: () => (/* binding */ ICONS),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   mG: () => (/* binding */ inline),
/* harmony export */   t$: () => (/* binding */ stack),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7789);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3647);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3112);



const ICONS = {
    pass: '✅',
    warning: '⚠️',
    fail: '❌',
    error: '🛑',
    skipped: '⏭️',
    submitted: '⏳',
};
/** Blocks with a blank line between them; those that are not there leave no gap. */
function stack(...blocks) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(blocks, '\n\n');
}
function inline(...parts) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(parts, ' · ');
}
function lines(...parts) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(parts, '<br>');
}
function small(markdown) {
    return markdown && `<sub>${markdown}</sub>`;
}
function table(headers, rows) {
    if (rows.length === 0)
        return '';
    return [headers, headers.map(() => ':--'), ...rows].map((row) => `| ${row.map(_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .cell */ .Hn).join(' | ')} |`).join('\n');
}
/** `summary` is not read as Markdown, so it must hold our own words only. */
function fold(summary, body) {
    return body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function bullets(items, room, show) {
    const more = items.length > room && `… and ${(0,_units_js__WEBPACK_IMPORTED_MODULE_2__/* .formatCount */ .B4)(items.length - room)} more`;
    return [...items.slice(0, room).map(show), more].flatMap((text) => (text ? [`- ${text}`] : [])).join('\n');
}
function problemQuote(problem, room) {
    if (problem === null)
        return '';
    const paragraph = (text) => lines(...(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLines */ .UV)(text, Math.max(room, 2), 600).map((line) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .prose */ .CS)(line)));
    const remedy = paragraph(problem.remedy);
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([`> ${paragraph(problem.message)}`, remedy && `> **What to do:** ${remedy}`], '\n>\n');
}


/***/ })

};
