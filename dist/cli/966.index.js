export const id = 966;
export const ids = [966,6604];
export const modules = {

/***/ 6604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hasFailedBefore: () => (/* binding */ hasFailedBefore),
  publishComment: () => (/* binding */ publishComment)
});

// EXTERNAL MODULE: ./src/core/publishing/identity.ts
var publishing_identity = __webpack_require__(6599);
// EXTERNAL MODULE: ./src/render/limits.ts
var limits = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
// EXTERNAL MODULE: ./src/render/markdown/elements.ts
var markdown_elements = __webpack_require__(9251);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/finding-text.ts
var finding_text = __webpack_require__(7265);
// EXTERNAL MODULE: ./src/render/policy-text.ts
var policy_text = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/render/ranking.ts
var ranking = __webpack_require__(7798);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/render/markdown/facts.ts
var facts = __webpack_require__(9339);
// EXTERNAL MODULE: ./src/render/markdown/page.ts + 6 modules
var page = __webpack_require__(1410);
;// CONCATENATED MODULE: ./src/render/markdown/passed.ts
/** The comment on a pass: a few lines, with all else left to the job summary. */










const MAX_NAMED_FINDINGS = 3;
/** Notes are cut only where that makes room for a warning. */
const NOTE_LENGTHS = [600, 250, 120];
function passedPage(result, maxBytes) {
    const ranked = (0,ranking/* rankFindings */.JM)(result);
    const items = itemsOf(result, ranked);
    const head = (0,markdown_elements/* stack */.t$)((0,page/* verdictHeading */.G8)(result), (0,page/* subjectLine */.nh)(result), baselineLine(result.artifacts));
    const foot = footLine(result, ranked);
    const pageOf = (count, length) => {
        const left = [...(0,maps/* groupBy */.$)(items.slice(count), ({ kind }) => kind)];
        const counts = left.map(([kind, each]) => (0,units/* plural */.LS)(each.length, `more ${kind}`)).join(', ');
        const rest = counts && `${left.some(([kind]) => kind === 'warning') ? markdown_elements/* ICONS */.Ze.warning : '…'} ${counts} in the job summary`;
        const list = [...items.slice(0, count).map(({ show }) => show(length)), rest].map((line) => line && `- ${line}`);
        return `${(0,markdown_elements/* stack */.t$)(head, (0,wording/* joinParts */.nn)(list, '\n'), foot)}\n`;
    };
    const warnings = items.findLastIndex(({ kind }) => kind === 'warning') + 1;
    const fits = (page) => Buffer.byteLength(page) <= maxBytes;
    const length = NOTE_LENGTHS.find((each) => fits(pageOf(warnings, each))) ?? Math.min(...NOTE_LENGTHS);
    let count = 0;
    while (count < items.length && fits(pageOf(count + 1, length)))
        count++;
    return pageOf(count, length);
}
/** The most important first. */
function itemsOf(result, ranked) {
    const fresh = ranked.filter(isWorthNaming);
    const malware = fresh.filter(({ finding }) => finding.assessment === 'malware');
    const notes = notesOf(result);
    const noteItems = (rank) => notes.filter(({ note }) => (0,ranking/* rankOfNote */.mb)(note) === rank).map(({ item }) => item);
    return [
        ...findingItems(malware, '☣️', () => 'Malware that does not block'),
        ...(0,policy_text/* looseningSentences */.l5)(result).map((text) => ({
            kind: 'warning',
            show: () => `${markdown_elements/* ICONS */.Ze.warning} ${(0,render_escape/* prose */.CS)(text)}`,
        })),
        ...toleratedItems(result.artifacts),
        ...noteItems(0),
        ...noteItems(1),
        ...findingItems(fresh.filter(({ finding }) => finding.assessment !== 'malware'), '🔎', (each) => (each.every(({ artifact }) => (0,ranking/* wasCompared */.RN)(artifact)) ? 'New, but not blocking' : 'Not blocking')),
        ...noteItems(2),
    ];
}
function isWorthNaming({ finding }) {
    const group = (0,ranking/* groupOf */.F8)(finding);
    if (finding.assessment === 'malware')
        return group !== 'fixed' && group !== 'informational';
    return group === 'new' || group === 'unknown';
}
function findingItems(placed, icon, label) {
    const name = ({ finding }) => {
        const { id, component, path, assessment, why = '' } = finding;
        const subject = (0,render_escape/* code */.aY)(component ? (0,finding_text/* componentName */.TQ)(component) : path, 60);
        const facts = (0,wording/* joinParts */.nn)([
            (0,finding_text/* rating */.O0)(finding),
            finding.advisory?.exploited && 'exploited',
            finding.declaredOnly && 'only declared',
            (0,render_escape/* prose */.CS)(why, 80),
        ], ', ');
        const what = assessment === 'unknown' ? `unknown package ${subject}` : (0,wording/* joinParts */.nn)([(0,render_escape/* code */.aY)(id, 40), subject], ' in ');
        return (0,wording/* joinParts */.nn)([what, facts && `(${facts})`], ' ');
    };
    const show = (length) => `${icon} **${label(placed)}:** ${(0,wording/* listSome */.XT)(placed, length > 250 ? MAX_NAMED_FINDINGS : 1, name)}`;
    return placed.length === 0 ? [] : [{ kind: 'note', show }];
}
/** What the service objects to, below the `fail-on` level. */
function toleratedItems(artifacts) {
    const objections = artifacts.flatMap(({ assessments, checks }) => [
        ...assessments.filter(({ outcome }) => outcome === 'allowed'),
        ...checks
            .filter(({ kind }) => kind !== 'analysis')
            .map(({ kind, status }) => ({ name: `${wording/* CHECK_NAMES */.cj[kind]} check`, status })),
    ]);
    const named = objections.flatMap(({ name, status }) => (status && status !== 'pass' ? [`${name} (${status})`] : []));
    const text = `${markdown_elements/* ICONS */.Ze.warning} Allowed by the policy: ${[...new Set(named)].join(', ')}.`;
    return named.length === 0 ? [] : [{ kind: 'warning', show: () => text }];
}
/** Artifacts of one build tend to have the same notes, so each is said once. */
function notesOf({ notes, artifacts }) {
    const placed = [
        ...notes.map((note) => ({ note, names: [] })),
        ...artifacts.flatMap((artifact) => artifact.notes.map((note) => ({ note, names: [(0,wording/* artifactName */.Cs)(artifact)] }))),
    ];
    return [...(0,maps/* groupBy */.$)(placed, ({ note }) => `${note.level} ${note.message}`).values()].flatMap((same) => {
        const note = same[0]?.note;
        if (note === undefined)
            return [];
        const names = same.flatMap((each) => each.names);
        const prefix = names.length > 0 && names.length < artifacts.length ? `${(0,wording/* listSome */.XT)(names, 1, shortCode)}: ` : '';
        const show = (length) => `${(0,facts/* noteIcon */.sP)(note)} ${prefix}${(0,render_escape/* prose */.CS)(note.message, length)}`;
        return [{ note, item: { kind: note.level === 'warning' ? 'warning' : 'note', show } }];
    });
}
function shortCode(text) {
    return (0,render_escape/* code */.aY)(text, 40);
}
function baselineLine(artifacts) {
    const known = artifacts.filter(({ baseline, baselineReason }) => baseline !== null || baselineReason !== '');
    const names = [...new Set(known.map(({ baseline }) => shortCode(baseline ?? '') || 'none'))];
    const [reason, ...others] = new Set(known.map(({ baselineReason }) => baselineReason));
    return reason === undefined
        ? ''
        : `**Baseline:** ${(0,markdown_elements/* inline */.mG)((0,wording/* listSome */.XT)(names, 3, String), others.length === 0 && (0,render_escape/* prose */.CS)(reason, 200))}`;
}
function footLine({ artifacts, run }, ranked) {
    const open = ranked.filter(({ finding }) => finding.state !== 'fixed');
    const old = open.filter(({ finding }) => finding.state === 'existing').length;
    const counts = [
        old > 0 && (0,units/* plural */.LS)(old, 'old finding'),
        open.length > old && (0,units/* plural */.LS)(open.length - old, old > 0 ? 'new one' : 'finding'),
    ];
    const summary = (0,render_escape/* link */.nf)('job summary', run.url);
    const report = artifacts.length === 1 ? (0,render_escape/* safeUrl */.Pl)(artifacts[0]?.reportUrl ?? null) : null;
    // Old and waived findings are not named, and of the new ones only a few.
    const exploited = open.filter(({ finding }) => finding.advisory?.exploited).length;
    const listed = (0,wording/* joinParts */.nn)([(0,wording/* joinParts */.nn)(counts, ' and '), exploited > 0 && `(${(0,units/* formatCount */.B4)(exploited)} exploited)`], ' ');
    return (0,markdown_elements/* inline */.mG)(listed ? `The ${summary} lists ${listed}` : `The ${summary} has the details`, report && (0,render_escape/* link */.nf)('Full report', report));
}

;// CONCATENATED MODULE: ./src/render/comment.ts




const MARKER_PREFIX = '<!-- artifact-gate ';
const OUTDATED = '## 💤 Outdated';
function renderComment(result) {
    const marker = `${MARKER_PREFIX}${result.step} -->\n`;
    if (result.verdict === 'pass')
        return marker + passedPage(result, limits/* PASSED_COMMENT_BYTES */.F7 - marker.length);
    return marker + (0,markdown.renderMarkdown)(result, limits/* COMMENT_BYTES */.GJ - marker.length);
}
function isOutdatedComment(body) {
    return body.split('\n', 2)[1] === OUTDATED;
}
/** Whether a comment would go on alarming its readers. */
function isRedComment(body) {
    return !isOutdatedComment(body) && !body.split('\n', 2)[1]?.includes(' gate passed');
}
function isFailedComment(body) {
    return Boolean(body.split('\n', 2)[1]?.startsWith(`## ${markdown_elements/* ICONS */.Ze.fail}`));
}
/** The comment, folded away under a heading that says that a newer commit has been judged since. */
function outdatedComment(body) {
    const [marker, , ...page] = body.split('\n');
    const head = `${marker}\n${OUTDATED}\n\nThis did not pass at an earlier commit. The latest run has not judged the same packages.`;
    const whole = (0,markdown_elements/* stack */.t$)(head, (0,markdown_elements/* fold */.AU)('The outdated result', page.join('\n').trim()));
    return Buffer.byteLength(whole) <= limits/* COMMENT_BYTES */.GJ ? whole : head;
}

// EXTERNAL MODULE: ./src/app/pull-request.ts
var pull_request = __webpack_require__(7764);
;// CONCATENATED MODULE: ./src/app/publish/comment.ts



/** Longer than another job takes from reading a comment to marking it as outdated. */
const SIBLING_DELAY_MS = 2000;
async function listMarked({ comments }, pullRequest) {
    return (await comments.own(pullRequest, MARKER_PREFIX)).flatMap((comment) => {
        const identity = (0,publishing_identity/* parseIdentity */.aZ)(comment.body.split('\n', 1).join());
        return identity ? [{ ...comment, identity }] : [];
    });
}
function failsCommit({ identity, body }, own) {
    return identity.job === own.job && identity.commit === own.commit && isFailedComment(body);
}
/** Whether a comment shows that this job has failed this commit. It is the one record that an outage does not hide. */
async function hasFailedBefore(run) {
    const { options, job, event, notes } = run;
    const forge = run.publishingForge();
    if (forge === null || event.pullRequest === null || options.comment === 'never')
        return false;
    const comments = await notes.orWarn('Earlier results are unknown.', listMarked(forge, event.pullRequest.number));
    return (comments ?? []).some((comment) => failsCommit(comment, (0,publishing_identity/* identify */.ls)(options, job, event.commit, [])));
}
/** Keeps one comment for each step, and never lets an older run overwrite it. */
async function publishComment({ log, clock, cancellation }, forge, { event, own, onlyOnFailure }, result) {
    if (event.pullRequest === null)
        return;
    const { number } = event.pullRequest;
    const { comments } = forge;
    const list = () => listMarked(forge, number);
    const head = await (0,pull_request/* currentHead */.s3)(event, forge, log);
    const all = await list();
    const body = renderComment(result);
    const [earlier, ...copies] = (0,publishing_identity/* findOwn */.gq)(all, own, (each) => isRedComment(each.body) === isRedComment(body));
    if (head === null ? earlier && (0,publishing_identity/* isNewer */.U4)(earlier.identity, own) : head !== event.commit) {
        return log.info('The pull request has a newer commit, so the comment is left alone.');
    }
    const metOutage = [result, ...result.artifacts].some(({ error }) => error?.outage);
    if (metOutage && earlier && failsCommit(earlier, own))
        return log.info("The comment keeps this commit's earlier findings.");
    const isStale = ({ identity, body }) => (0,publishing_identity/* isOutdated */.lY)(identity, own) && isRedComment(body);
    const siblings = all.filter((each) => each !== earlier && each.identity.job === own.job);
    for (const other of siblings) {
        if (copies.includes(other))
            await comments.remove(other.id);
        else if (isStale(other))
            await comments.update(other.id, outdatedComment(other.body));
    }
    if (earlier && (await comments.update(earlier.id, body))) {
        log.info('Updated the comment.');
        if (siblings.length === 0 || !isRedComment(body))
            return;
        // GitHub has no conditional write. Another job of the matrix may have taken this comment for an outdated or its own one.
        await clock.sleep(SIBLING_DELAY_MS, cancellation);
        const now = (await list()).find(({ id }) => id === earlier.id);
        if (now && ((0,publishing_identity/* isNewer */.U4)(now.identity, own) || now.body.trim() === body.trim()))
            return;
        if (now && isOutdatedComment(now.body) && (await comments.update(now.id, body)))
            return;
    }
    if (result.skippedFor === 'no-files' || (onlyOnFailure && result.verdict === 'pass'))
        return;
    await comments.create(number, body, async () => (await list()).some((each) => each.body.trim() === body.trim()));
    log.info('Posted the comment.');
}


/***/ }),

/***/ 966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publish: () => (/* binding */ publish)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/model/event.ts
var model_event = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/core/options/table.ts
var table = __webpack_require__(7070);
// EXTERNAL MODULE: ./src/core/publishing/identity.ts
var identity = __webpack_require__(6599);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/limits.ts
var limits = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/render/policy-text.ts
var policy_text = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/render/ranking.ts
var ranking = __webpack_require__(7798);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/versions/file-names.ts + 1 modules
var file_names = __webpack_require__(7690);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/render/finding-text.ts
var finding_text = __webpack_require__(7265);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/render/sarif/run.ts









/** A score in the middle of each of GitHub's bands, for findings that have none. */
const SEVERITY_SCORES = { critical: 9.5, high: 8, medium: 5.5, low: 2, unknown: 0 };
/** Escaping can double it, and GitHub takes 1,024. */
const DESCRIPTION_LENGTH = 500;
const MESSAGE_LENGTH = 2000;
const PATH_LENGTH = 1000;
const MAX_NOTES = 20;
function sarifRun(artifact, category, notes) {
    const open = artifact.findings.filter(({ state }) => state !== 'fixed').sort(finding/* byImportance */.G5);
    const findings = open.slice(0, limits/* SARIF_RESULTS_PER_RUN */.xq);
    // SARIF wants suppressions on every result of a run or on none.
    const anyWaived = findings.some(ranking/* isWaived */.$y);
    const run = {
        tool: { driver: { name: 'artifact-gate', rules: [...(0,maps/* groupBy */.$)(findings, ruleId).values()].map(sarifRule) } },
        automationDetails: { id: category },
        results: findings.map((finding) => ({
            ...sarifResult(artifact, finding),
            ...(anyWaived && { suppressions: suppressionsOf(finding) }),
        })),
    };
    const notifications = (0,ranking/* warningsFirstIfCut */.PC)(notes, MAX_NOTES)
        .slice(0, MAX_NOTES)
        .map(({ level, message }) => ({
        level: level === 'warning' ? level : 'note',
        message: { text: inertText(message, MESSAGE_LENGTH) },
    }));
    return withOmitted(withNotifications(run, notifications), open.length - findings.length);
}
/** The run with only its first `count` results, saying so. */
function shortenRun(run, count) {
    const results = run.results.slice(0, count);
    const used = new Set(results.map((result) => result.ruleId));
    const driver = { ...run.tool.driver, rules: run.tool.driver.rules.filter(({ id }) => used.has(id)) };
    const omitted = (run.properties?.omittedResults ?? 0) + run.results.length - results.length;
    return withOmitted({ ...run, tool: { driver }, results }, omitted);
}
function withOmitted(run, omitted) {
    if (omitted === 0)
        return run;
    const text = `Left out to fit GitHub's limits: ${(0,units/* plural */.LS)(omitted, 'finding')}, the least important. The result file has everything.`;
    // An earlier count is the last of them.
    const earlier = run.invocations?.[0]?.toolExecutionNotifications.slice(0, run.properties ? -1 : undefined) ?? [];
    const noted = withNotifications(run, [...earlier, { level: 'warning', message: { text } }]);
    return { ...noted, properties: { omittedResults: omitted } };
}
function withNotifications(run, toolExecutionNotifications) {
    if (toolExecutionNotifications.length === 0)
        return run;
    return { ...run, invocations: [{ executionSuccessful: true, toolExecutionNotifications }] };
}
function ruleId({ id, assessment }) {
    return (0,render_escape/* shortLogLine */.r)(id, 255).trim() || assessment;
}
/** One rule for all the findings of an advisory or a policy rule, described by the most important. */
function sarifRule(findings) {
    const first = findings.reduce((a, b) => ((0,finding/* byImportance */.G5)(b, a) < 0 ? b : a));
    const id = ruleId(first);
    const describe = (text) => inertText(text, DESCRIPTION_LENGTH) || inertText(id, DESCRIPTION_LENGTH);
    const title = (0,render_escape/* clip */.$Q)(first.title, DESCRIPTION_LENGTH);
    const score = findings.reduce((worst, finding) => Math.max(worst, scoreOf(finding)), 0);
    const helpUri = (0,render_escape/* safeUrl */.Pl)(first.url);
    return {
        id,
        shortDescription: { text: describe(first.advisory ? (0,wording/* joinParts */.nn)([id, first.advisory.name || title], ': ') : title) },
        fullDescription: { text: describe(title) },
        help: { text: describe((0,wording/* joinParts */.nn)([(0,render_escape/* clip */.$Q)((0,finding_text/* adviceOf */.wr)(first), 300) || title, helpUri], ' ')) },
        ...(helpUri && { helpUri }),
        properties: { tags: ['security', first.assessment], ...(score > 0 && { 'security-severity': score.toFixed(1) }) },
    };
}
/** GitHub shows only the 5,000 highest scores, so malware gets the highest. */
function scoreOf({ assessment, status, advisory, severity }) {
    if (assessment === 'malware' && status === 'fail')
        return 10;
    return Math.min(advisory?.score ?? SEVERITY_SCORES[severity], 10);
}
function sarifResult(artifact, finding) {
    const statements = [`${(0,finding_text/* findingName */.f$)(finding)} (${(0,finding_text/* findingFacts */.xi)(finding)})`, ...(0,finding_text/* findingDetails */.aw)(finding)];
    const text = statements.map((statement) => statement.replace(/(?<![.!?…])$/, '.')).join(' ');
    return {
        ruleId: ruleId(finding),
        level: finding.blocking ? 'error' : finding.status === 'pass' ? 'note' : 'warning',
        message: { text: inertText(text, MESSAGE_LENGTH) },
        locations: [sarifLocation(artifact, finding)],
        partialFingerprints: { primaryLocationLineHash: (0,render_escape/* clipMiddle */.e9)(finding.fingerprint, 255) },
        baselineState: finding.state === 'new' ? 'new' : 'unchanged',
    };
}
function suppressionsOf(finding) {
    if (!(0,ranking/* isWaived */.$y)(finding))
        return [];
    const justification = inertText((0,finding_text/* waiverSentence */.ER)(finding, String), DESCRIPTION_LENGTH);
    return [{ kind: 'external', status: 'accepted', justification }];
}
function sarifLocation(artifact, finding) {
    const source = (0,render_escape/* encodePath */.O0)((0,render_escape/* clip */.$Q)(finding.location?.file ?? '', PATH_LENGTH));
    const line = Math.max(finding.location?.line ?? 1, 1);
    return {
        physicalLocation: {
            artifactLocation: { uri: source || placeInArtifact(artifact, finding) },
            region: { startLine: line, startColumn: 1, endLine: line, endColumn: 1 },
        },
    };
}
/** GitHub closes and reopens an alert whose path changes, so this one holds no version. */
function placeInArtifact(artifact, { path, files, component }) {
    const inside = path || (files.length === 0 && component?.name) || '';
    return (0,render_escape/* encodePath */.O0)(`${(0,wording/* artifactName */.Cs)(artifact)}/${(0,file_names/* maskVersions */.ER)((0,render_escape/* clip */.$Q)(inside, PATH_LENGTH))}`) || 'artifact';
}
/** In a SARIF message, brackets make links and braces make placeholders. */
function inertText(text, length) {
    return (0,render_escape/* shortLogLine */.r)(text, length)
        .trim()
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&');
}

;// CONCATENATED MODULE: ./src/render/sarif.ts







/** One run per artifact whose findings are all known: an empty run would close the alerts of its category. */
function renderSarif(result, qualifiers = [], isShown = () => true) {
    const taken = new Set();
    const headline = (0,policy_text/* policyCaveats */.Yh)(result).length > 0 && (0,wording/* joinParts */.nn)([`${(0,wording/* verdictTitle */.Sw)(result)}.`, ...(0,policy_text/* looseningSentences */.l5)(result)], ' ');
    const general = headline ? [{ level: 'warning', message: headline }, ...result.notes] : result.notes;
    const runs = result.artifacts
        .filter((artifact) => artifact.findingsComplete && (0,ranking/* hasAnalysis */.Hf)(artifact))
        .map((artifact) => ({ ...artifact, findings: artifact.findings.filter(isShown) }))
        .map((artifact) => sarifRun(artifact, claimCategory(artifact, qualifiers, taken), [...general, ...artifact.notes]));
    return { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs };
}
/** Code scanning ignores `suppressions`, so a waived finding would be an open alert there. */
function renderSarifUploads(result, qualifiers) {
    return splitSarif(renderSarif(result, qualifiers, (finding) => !(0,ranking/* isWaived */.$y)(finding)));
}
/** Logs that GitHub accepts, one upload each; none for a log without runs. */
function splitSarif(log, maxGzipBytes = limits/* SARIF_GZIP_BYTES */.F$) {
    const uploads = [];
    for (const { run, bytes } of log.runs.map((whole) => fitRun(whole, maxGzipBytes))) {
        const last = uploads.at(-1);
        if (last && last.runs.length < limits/* SARIF_RUNS_PER_UPLOAD */.Fz && last.bytes + bytes <= maxGzipBytes) {
            last.runs.push(run);
            last.bytes += bytes;
        }
        else {
            uploads.push({ runs: [run], bytes });
        }
    }
    return uploads.map(({ runs }) => ({ ...log, runs }));
}
/** A run cannot be spread over uploads, since the later one would replace the earlier. */
function fitRun(run, maxBytes) {
    const bytes = (0,external_node_zlib_.gzipSync)(JSON.stringify(run)).length;
    if (bytes <= maxBytes || run.results.length <= 1)
        return { run, bytes };
    const count = Math.floor((0.95 * run.results.length * maxBytes) / bytes);
    return fitRun(shortenRun(run, Math.max(count, 1)), maxBytes);
}
/** GitHub refuses an upload in which two runs share a category. */
function claimCategory(artifact, qualifiers, taken) {
    const name = (0,render_escape/* shortLogLine */.r)((0,wording/* joinParts */.nn)([(0,render_escape/* clipMiddle */.e9)(artifact.project, 120), (0,wording/* artifactName */.Cs)(artifact), ...qualifiers], '/'), 320);
    let category = `${name}/`;
    for (let copy = 2; taken.has(category); copy++)
        category = `${name}/${copy}/`;
    taken.add(category);
    return category;
}

// EXTERNAL MODULE: ./src/core/model/result.ts + 2 modules
var model_result = __webpack_require__(8457);
// EXTERNAL MODULE: ./src/render/next-steps.ts
var next_steps = __webpack_require__(8877);
;// CONCATENATED MODULE: ./src/render/annotations.ts








const TOOL = 'artifact-gate';
/** Warnings about the run can take this many slots from the findings; more of them share the last. */
const MAX_RESERVED_SLOTS = 5;
const MAX_EXPLAINED_ARTIFACTS = 5;
const MAX_NOTICES = 5;
/** What the causes keep of the verdict's annotation, however long the rest is. */
const MIN_CAUSES_LENGTH = 1500;
/** For workflow commands. The runner drops the eleventh of a level without a word, so none is made. */
function renderAnnotations(result, extraWarnings) {
    const ranked = rankFindings(result);
    const verdict = verdictAnnotation(result, rankArtifacts(result, ranked));
    const notes = notesOf(result, 'warning');
    const reserved = Math.min(extraWarnings.length + Math.min(notes.length, 1), MAX_RESERVED_SLOTS);
    const freeWarnings = ANNOTATIONS_PER_LEVEL - Number(verdict.level === 'warning') - reserved;
    const head = [verdict, ...findingAnnotations(result, ranked.filter(deservesAnnotation), freeWarnings)];
    const slots = ANNOTATIONS_PER_LEVEL - head.filter(({ level }) => level === 'warning').length;
    return [...head, ...warningAnnotations([...extraWarnings, ...notes], slots)];
}
/** For a check run, which can show only what has a place in the repository. */
function renderCheckAnnotations(result) {
    return (0,ranking/* rankFindings */.JM)(result)
        .filter((placed) => deservesAnnotation(placed) && placed.finding.location !== null)
        .slice(0, limits/* CHECK_ANNOTATIONS */.E4)
        .map((placed) => findingAnnotation(result, placed));
}
function deservesAnnotation({ finding }) {
    const group = (0,ranking/* groupOf */.F8)(finding);
    return group === 'blocking' || (group !== 'waived' && finding.state === 'new' && finding.status !== 'pass');
}
function verdictAnnotation(result, artifacts) {
    const { verdict, error, notes } = result;
    const troubled = artifacts.filter((artifact) => artifact.error !== null || artifact.blocks.length > 0);
    const explained = troubled.slice(0, MAX_EXPLAINED_ARTIFACTS);
    const head = [
        `${verdictSentence(result)}.`,
        ...(verdict === 'skipped' ? notes.slice(0, 1).map(({ message }) => message) : []),
        ...looseningSentences(result),
    ];
    const tail = [
        troubled.length > explained.length ? `… and ${plural(troubled.length - explained.length, 'more artifact')}.` : '',
        ...nextSteps(result),
        ...noticeLines(result),
    ];
    const free = Math.max(ANNOTATION_LENGTH - [...head, ...tail].join('\n').length - 100, MIN_CAUSES_LENGTH);
    const share = Math.floor(free / (explained.length + Number(error !== null) || 1));
    return annotation(verdictLevel(result), verdictTitle(result), [
        ...head,
        ...problemLines(error, '', share),
        ...explained.flatMap((artifact) => causeLines(result, artifact, share)),
        ...tail,
    ]);
}
/** A warning has an annotation of its own. */
function noticeLines(result) {
    const notices = notesOf(result, 'notice');
    const more = notices.length > MAX_NOTICES ? `… and ${plural(notices.length - MAX_NOTICES, 'more note')}.` : '';
    return [...notices.slice(0, MAX_NOTICES).map((message) => clip(message, 250)), more];
}
function verdictLevel(result) {
    if (result.verdict === 'skipped')
        return result.notes[0]?.level ?? 'notice';
    if (isLetThrough(result))
        return 'warning';
    return result.verdict === 'fail' || result.verdict === 'error' ? 'error' : 'notice';
}
function causeLines(result, artifact, length) {
    const prefix = artifactPrefix(result, artifact);
    if (artifact.error)
        return problemLines(artifact.error, prefix, length);
    const reasons = artifact.blocks.map(({ topic, reason }) => `${prefix}Blocked by ${TOPIC_NAMES[topic]}: ${reason}`);
    const each = Math.max(120, Math.floor(length / reasons.length));
    return reasons.slice(0, Math.floor(length / each)).map((reason) => clip(reason, each));
}
/** A long message never crowds out its remedy. */
function problemLines(problem, prefix, length) {
    if (problem === null)
        return [];
    const remedy = clip(problem.remedy, Math.floor(length / 2));
    const message = clip(prefix + problem.message, length - remedy.length);
    return [message, remedy].flatMap((text) => firstLines(text, 40, length));
}
/** With the verdict and the notice of what is left out, these are at most ten. */
function findingAnnotations(result, candidates, freeWarnings) {
    let warnings = 0;
    const affordable = candidates
        .slice(0, ANNOTATIONS_PER_LEVEL - 1)
        .filter(({ finding }) => findingLevel(result, finding) === 'error' || ++warnings <= freeWarnings)
        .map((placed) => findingAnnotation(result, placed));
    if (affordable.length === candidates.length)
        return affordable;
    const shown = affordable.slice(0, ANNOTATIONS_PER_LEVEL - 2);
    const rest = plural(candidates.length - shown.length, 'more finding');
    const where = `GitHub shows only ten annotations. See the job summary or the result file for ${rest}.`;
    return [...shown, annotation('notice', rest, [where])];
}
function findingLevel({ warnOnly }, { blocking }) {
    return blocking && !warnOnly ? 'error' : 'warning';
}
function findingAnnotation(result, { finding, artifact }) {
    const { location } = finding;
    // The log shows the message without its title, so the message names the finding too.
    const [summary, ...rest] = (0,finding_text/* findingLines */.hq)(finding);
    return {
        ...annotation(findingLevel(result, finding), (0,finding_text/* findingName */.f$)(finding), [
            artifactPrefix(result, artifact) + summary,
            ...rest,
        ]),
        ...(location && { file: (0,render_escape/* shortLogLine */.r)(location.file, 1000) }),
        ...(location?.line && { line: location.line }),
    };
}
/** Those that tell how far to trust the verdict come first. */
function notesOf(result, level) {
    // The reason for a skip is in the verdict's annotation.
    const general = result.notes.slice(result.verdict === 'skipped' ? 1 : 0).map((note) => ({ note, prefix: '' }));
    const specific = result.artifacts.flatMap((artifact) => artifact.notes.map((note) => ({ note, prefix: artifactPrefix(result, artifact) })));
    const chosen = [...general, ...specific]
        .filter(({ note }) => note.level === level)
        .sort((a, b) => rankOfNote(a.note) - rankOfNote(b.note));
    return [...new Set(chosen.map(({ note, prefix }) => prefix + clip(note.message, ANNOTATION_LENGTH)))];
}
function warningAnnotations(messages, slots) {
    const alone = messages.length <= slots ? messages : messages.slice(0, slots - 1);
    const rest = messages.slice(alone.length);
    const annotations = alone.map((message) => annotation('warning', TOOL, [message]));
    if (rest.length === 0)
        return annotations;
    const lines = [`${plural(rest.length, 'more warning')}:`, ...rest.slice(0, 20).map((message) => clip(message, 400))];
    return [...annotations, annotation('warning', TOOL, lines)];
}
function artifactPrefix({ artifacts, command }, artifact) {
    if (command === 'monitor')
        return `${(0,wording/* artifactName */.Cs)(artifact)} ${(0,render_escape/* clip */.$Q)(artifact.version, 100)}`.trim() + ': ';
    return artifacts.length > 1 ? `${(0,wording/* artifactName */.Cs)(artifact)}: ` : '';
}
function annotation(level, title, lines) {
    const message = lines.flatMap((line) => (0,render_escape/* shortLogLine */.r)(line, limits/* ANNOTATION_LENGTH */.HL) || []).join('\n');
    return { level, title: (0,render_escape/* shortLogLine */.r)(title, limits/* TITLE_LENGTH */.qt), message: (0,render_escape/* clip */.$Q)(message, limits/* ANNOTATION_LENGTH */.HL) };
}

// EXTERNAL MODULE: ./src/render/markdown.ts
var markdown = __webpack_require__(2495);
// EXTERNAL MODULE: ./src/render/terminal.ts
var terminal = __webpack_require__(1518);
;// CONCATENATED MODULE: ./src/app/publish/checks.ts







const MAX_NAME_LENGTH = 200;
/**
 * Of two check runs with one name, GitHub shows only the later, so a pass could hide a failure. Branch rules hang on
 * the plain name, so a step gives it up only when another step has it on this commit.
 */
async function chooseCheckName(forge, result, own, key) {
    const subject = key ??
        result.artifacts
            .map((artifact) => artifact.package)
            .sort()
            .join(', ');
    const plain = (0,render_escape/* clip */.$Q)(subject === '' ? 'artifact-gate' : `artifact-gate: ${subject}`, MAX_NAME_LENGTH);
    const nameAt = (turn) => turn === 0 ? plain : `${plain} (${(0,identity/* qualifierOf */.Um)(own)}${turn > 1 ? ` ${turn}` : ''})`;
    const held = [];
    while (held.at(-1)?.length !== 0)
        held.push(await forge.checkRuns(result.run.commit ?? '', nameAt(held.length)));
    // A step keeps the name that it took in an earlier attempt. Of two that may be its own, a pass hides no failure.
    const rankOf = (holders) => {
        const ids = holders.map(({ id }) => id);
        if ((0,identity/* isTaken */.Ck)(ids, own))
            return Infinity;
        if (!ids.some((id) => (0,identity/* isOwn */.NP)(id, own)))
            return ids.length > 0 ? 2 : 3;
        return holders.at(-1)?.hasPassed === (result.verdict === 'pass') ? 0 : 1;
    };
    const ranks = held.map(rankOf);
    const turn = ranks.indexOf(Math.min(...ranks));
    return {
        name: nameAt(turn),
        otherName: nameAt(turn + 1),
        isAnotherSteps: (id) => (0,identity/* isTaken */.Ck)([id], own),
        hasRival: held.slice(0, turn).some((holders) => holders.some(({ id }) => (0,identity/* hasSamePackages */.Mp)(id, own, result.command))),
    };
}
function checkRunOf(result, name) {
    return {
        id: `${result.step} ${result.id}`,
        ...name,
        commit: result.run.commit ?? '',
        conclusion: result.verdict === 'pass' ? 'success' : (0,model_result/* letsJobPass */.h7)(result) ? 'neutral' : 'failure',
        title: (0,terminal/* renderHeadline */.L)(result),
        summary: (0,markdown.renderMarkdown)(result, limits/* CHECK_SUMMARY_BYTES */.q2),
        annotations: renderCheckAnnotations(result).flatMap(({ file, line = null, ...text }) => file ? [{ ...text, file, line }] : []),
    };
}

// EXTERNAL MODULE: ./src/app/publish/comment.ts + 2 modules
var comment = __webpack_require__(6604);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/options/read.ts
var read = __webpack_require__(3108);
// EXTERNAL MODULE: ./src/formats/json-pieces.ts
var json_pieces = __webpack_require__(6382);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var names = __webpack_require__(1621);
;// CONCATENATED MODULE: ./src/render/attestation.ts
/** What `actions/attest` needs in order to sign a pass. It may become public, so it names no finding. */




/** in-toto's Simple Verification Result. */
const PREDICATE_TYPE = 'https://in-toto.io/attestation/svr/v0.2';
/** The commands whose `pass` is about bytes that the Portal has analysed. */
const CLAIMS = { scan: 'PASSED', collect: 'PASSED', verify: 'VERIFIED' };
/** Null unless there is a pass to sign. `time` is now. */
function renderAttestation(result, time) {
    const { command, verdict, artifacts, policy, toolVersion } = result;
    const claim = CLAIMS[command];
    if (claim === undefined || verdict !== 'pass' || artifacts.some(({ sha256 }) => sha256 === null))
        return null;
    // `verify` with `from` has read no analysis, only a file that anyone could have written.
    if (artifacts.length === 0 || artifacts.some(({ scanStatus }) => scanStatus === null))
        return null;
    const properties = [
        claim,
        artifacts.every(({ version }) => !(0,names/* isPreview */.bU)(version)) && 'RELEASE',
        artifacts.every(isClearOfMalware) && 'MALWARE_CHECKED',
    ].flatMap((name) => (name ? `ARTIFACT_GATE_${name}` : []));
    const predicate = {
        verifier: { id: `pkg:generic/artifact-gate@${toolVersion}`, policies: policy ? [describePolicy(policy)] : [] },
        timeCreated: new Date(time).toISOString().replace(/\.\d+/, ''),
        properties,
    };
    return { predicate: `${JSON.stringify(predicate, null, 2)}\n`, checksums: checksumsOf(artifacts) };
}
/** A mere suspicion counts too, though it does not block by default. */
function isClearOfMalware({ assessments, findings, findingsComplete }) {
    const status = assessments.find(({ name }) => name === 'malware')?.status ?? null;
    const found = findings.filter((each) => each.assessment === 'malware' && each.status !== 'pass' && each.state !== 'fixed');
    const isExplained = status === 'pass' || (status !== null && findingsComplete && found.length > 0);
    return isExplained && found.every(({ waiver }) => waiver?.expired === false);
}
/** Waivers name findings, so only the digest covers them. */
function describePolicy(policy) {
    const settings = Object.entries(policy.settings).map(([name, { value }]) => [name, value]);
    return {
        name: 'policy',
        digest: { sha256: (0,external_node_crypto_.createHash)('sha256').update(JSON.stringify(policy)).digest('hex') },
        annotations: Object.fromEntries(settings),
    };
}
/** As `sha256sum --binary` writes it. Files of one name get their package before it. */
function checksumsOf(artifacts) {
    const byName = (0,maps/* groupBy */.$)(artifacts, ({ file }) => (0,repo_path/* nameOf */.Vb)(file));
    const lines = [...byName].flatMap(([name, alike]) => alike.map(({ sha256, package: owner }) => `${sha256} *${alike.length > 1 ? `${owner}/` : ''}${name}`));
    return lines.map((line) => `${line.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '?')}\n`).join('');
}

// EXTERNAL MODULE: ./src/app/result.ts
var app_result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(299);
;// CONCATENATED MODULE: ./src/app/publish/names.ts





/** They start with other words than the result's, so that `result-*.json` matches only results. */
function claimNamesOf(stem) {
    const attestation = stem.replace(/^result/, 'attestation');
    return {
        vex: `${stem.replace(/^result/, 'vex')}.openvex.json`,
        predicate: `${attestation}.predicate`,
        checksums: `${attestation}.sha256`,
    };
}
/** Enough of a result file to hold its `step`. */
async function startOf(files, path) {
    try {
        for await (const chunk of files.read(path, 'parsing'))
            return Buffer.from(chunk.subarray(0, 300)).toString();
    }
    catch (error) {
        (0,errors/* survivable */.K1)(error);
    }
    return '';
}
/** `hasRival` says that the check runs show another step with these packages. */
async function chooseNames({ files, runner, job, options }, { command, artifacts }, own, hasRival) {
    const packages = artifacts.map((each) => `${each.project}/${each.package}`);
    // Runs that share a `report-dir`, such as the jobs of a matrix, must not overwrite each other's result.
    const stem = `result-${(0,hash/* shortHash */.B)(8, command, ...packages)}`;
    const earlier = runner.claim(table/* JUDGES */.Ro.includes(command) ? packages.map((name) => (0,hash/* shortHash */.B)(8, name)) : []);
    // Where no earlier use of the action has left word, it may have had any package.
    const isClaimed = earlier === 'unknown' ? (0,identity/* isRepeatedUse */.Kp)(job) : earlier === 'taken';
    const hasFile = options.reportDir !== undefined && (0,identity/* isTaken */.Ck)([await startOf(files, (0,external_node_path_.join)(options.reportDir, `${stem}.json`))], own);
    // Dependency checks in different jobs cannot see each other, and only the key tells them apart.
    const hasKey = command === 'dependencies' && options.commentKey !== undefined;
    const isShared = isClaimed || hasFile || hasKey || hasRival;
    return isShared ? { stem: `${stem}-${(0,identity/* qualifierOf */.Um)(own)}`, qualifiers: [(0,identity/* qualifierOf */.Um)(own)] } : { stem, qualifiers: [] };
}

// EXTERNAL MODULE: ./src/app/publish/report-files.ts
var report_files = __webpack_require__(3511);
// EXTERNAL MODULE: ./src/app/publish/vex.ts
var vex = __webpack_require__(4824);
;// CONCATENATED MODULE: ./src/app/publish/hand-over.ts










/** Writes the files and the outputs. Losing one that a later step rests on makes the run an `error`. */
async function handOver(run, result, stem, category) {
    const { files, runner, options, secrets } = run;
    const warnings = [];
    const losses = [];
    const attempt = async (what, isAwaited, work) => {
        try {
            return await work();
        }
        catch (error) {
            const { message, remedy } = (0,errors/* toProblem */.H8)(error);
            if (isAwaited)
                losses.push({ message: `${what} is missing, and later steps need it. ${message}`, remedy });
            warnings.push(secrets.redact(`${what} is missing. ${message} ${remedy}`.trim()));
            return undefined;
        }
    };
    const isAwaited = (0,read/* areFilesAwaited */.bC)(options);
    const folder = await attempt('The report folder', isAwaited, () => files.reportDir());
    const save = async (name, content) => (folder && (await attempt(name, isAwaited, () => files.write((0,external_node_path_.join)(folder, name), content)))?.path) ?? '';
    const sarif = renderSarif(result, category);
    // GitHub refuses a file without a run, and a partial one must not pass for the whole.
    const hasSarif = result.verdict !== 'error' && sarif.runs.length > 0;
    /** An earlier run's claims must not stay in a folder that is used again. */
    const saveClaim = async (name, content) => {
        if (content)
            return save(name, content);
        if (folder)
            await attempt(`The removal of ${name}`, isAwaited, () => files.remove((0,external_node_path_.join)(folder, name)));
        return '';
    };
    const claims = claimNamesOf(stem);
    const attestation = renderAttestation(result, run.clock.now());
    const predicateFile = await saveClaim(claims.predicate, attestation && [attestation.predicate]);
    const checksumsFile = await saveClaim(claims.checksums, attestation && [attestation.checksums]);
    // Given only one of them, `actions/attest` would sign something else.
    const isAttestable = predicateFile !== '' && checksumsFile !== '';
    const [first] = result.artifacts;
    const outputs = {
        verdict: result.verdict,
        'scan-status': result.scanStatus ?? '',
        version: first?.version ?? '',
        baseline: first?.baseline ?? '',
        'report-url': first?.reportUrl ?? '',
        sha256: first?.sha256 ?? '',
        'report-dir': folder ?? '',
        'result-file': await save(`${stem}.json`, (0,app_result/* resultJson */.y3)(result)),
        'sarif-file': hasSarif ? await save(`${stem}.sarif`, (0,json_pieces/* jsonPieces */.M)(sarif)) : '',
        'vex-file': await saveClaim(claims.vex, await (0,vex/* vexJson */.y)(result, run.clock.now())),
        'predicate-file': isAttestable ? predicateFile : '',
        'predicate-type': isAttestable ? PREDICATE_TYPE : '',
        'checksums-file': isAttestable ? checksumsFile : '',
    };
    for (const [path, write] of (0,report_files/* reportFileWriters */.R)(run, result))
        await attempt(path, true, write);
    if (losses.length === 0 || result.verdict === 'error')
        await attempt('An output', true, () => Promise.resolve(runner.setOutputs(outputs)));
    const [loss] = losses;
    if (loss !== undefined && result.verdict !== 'error')
        return handOver(run, (0,app_result/* buildResult */.CR)(run, { ...result, verdict: 'error', error: loss }), stem, category);
    if (outputs['vex-file'])
        run.log.info(`The VEX file is ${outputs['vex-file']}`);
    return { result, outputs, warnings };
}

// EXTERNAL MODULE: ./src/app/publish/views.ts
var views = __webpack_require__(2625);
;// CONCATENATED MODULE: ./src/app/publish/index.ts










/** Whether the result goes to GitHub. Without files, only a key tells which earlier comment is this step's own. */
function hasNews({ command, verdict, skippedFor }, { dryRun, commentKey }) {
    if (!table/* JUDGES */.Ro.includes(command) || dryRun)
        return false;
    return verdict !== 'skipped' || skippedFor === 'outage' || (skippedFor === 'no-files' && commentKey !== undefined);
}
/** Sends one result to every surface. Beyond the hand-over, one that fails changes neither the verdict nor the others. */
async function publish(run, reached) {
    const { runner, options, event, job, log } = run;
    const warnings = [];
    const guarded = async (what, publisher) => {
        try {
            return await publisher();
        }
        catch (error) {
            const { message, remedy } = (0,errors/* toProblem */.H8)(error);
            warnings.push(run.secrets.redact(`${what} is missing. ${message} ${remedy}`.trim()));
            return undefined;
        }
    };
    const forge = hasNews(reached, options) && !run.cancellation.aborted ? run.publishingForge() : undefined;
    const own = (0,identity/* identify */.ls)(options, job, event.commit, reached.artifacts);
    const check = forge && options.checkRun && event.commit !== null
        ? await guarded('The check run', () => chooseCheckName(forge, reached, own, options.commentKey))
        : undefined;
    const { stem, qualifiers } = await chooseNames(run, reached, own, check?.hasRival === true);
    // The alerts of a release that is scanned from a branch must not replace that branch's own.
    const isAside = job.analysed?.ref.startsWith('refs/heads/') && (0,model_event/* scansAnotherVersion */.qY)(event, options);
    const category = isAside ? [...qualifiers, 'release'] : qualifiers;
    const { result, outputs, ...handed } = await handOver(run, reached, stem, category);
    warnings.push(...handed.warnings);
    await guarded('The job summary', async () => runner.writeSummary?.(await (0,views/* summaryOf */.Y)(await (0,views/* logViewOf */.J)(result))));
    const { monitor } = result;
    if (monitor && options.issue && !run.cancellation.aborted) {
        await guarded('The update of the issue', async () => {
            const issues = run.publishingForge()?.issues;
            if (!issues)
                return log.info('No issue is kept, since `GITHUB_API_URL` and `GITHUB_REPOSITORY` are not set.');
            const { publishIssue } = await __webpack_require__.e(/* import() */ 1587).then(__webpack_require__.bind(__webpack_require__, 1587));
            const told = await publishIssue(run, issues, options, { ...result, monitor });
            warnings.push(...told.map((message) => run.secrets.redact(message)));
        });
    }
    if (forge === null && (options.checkRun || options.uploadSarif)) {
        warnings.push('`check-run` and `upload-sarif` need `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.');
    }
    if (!forge)
        return { result, outputs, warnings };
    const commenting = { event, own, onlyOnFailure: options.comment === 'on-failure' };
    await Promise.all([
        options.comment !== 'never' && guarded('The comment', () => (0,comment.publishComment)(run, forge, commenting, result)),
        check &&
            guarded('The check run', () => forge.createCheckRun(checkRunOf(result, check)).then(() => log.info('Created the check run.'))),
        options.uploadSarif &&
            guarded('The code scanning upload', async () => {
                if (job.analysed === null)
                    return log.info("The SARIF file is not uploaded: this run's ref does not last, as in a merge queue.");
                const parts = renderSarifUploads(result, category);
                for (const part of parts)
                    await forge.uploadSarif(JSON.stringify(part), job.analysed);
                if (parts.length > 0)
                    log.info('Sent the findings to code scanning.');
            }),
    ]);
    return { result, outputs, warnings };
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

/***/ 6819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ isNamedAfterFolder),
/* harmony export */   Hn: () => (/* binding */ STANDING),
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   _I: () => (/* binding */ nearness),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zQ: () => (/* binding */ isInSourceFolder)
/* harmony export */ });
const NEVER_BUILT = /^(_*(test[-_]?)?fixtures?_*|test[-_]?(data|resources)|__mocks__|vendor|bower_components)$/i;
const SELDOM_BUILT = /^(_*tests?_*|e2e|specs?|examples?|samples?|demos?|docs?|bench(es|marks?)?|perf|fuzz(ing|ers?)?|playgrounds?)$/i;
/** As in `Shop.UnitTests`, `MicroBenchmarks` and `load-tests`: the last word of a name says what the folder is. */
const SELDOM_BUILT_ENDING = /(?:[._-](?:tests|e2e|examples|samples|bench(?:marks?)?|perf)|(?:Tests|\.Test|Samples|Examples|Benchmarks?))$/;
/** How likely a file is to have gone into the artifact. Lower is likelier. */
const STANDING = { product: 0, aside: 1, fixture: 2 };
/** Empty for a file in the root. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Every folder that holds the file, the nearest first and the root last. */
function foldersAbove(path) {
    const folders = [];
    for (let folder = folderOf(path); folder; folder = folderOf(folder))
        folders.push(folder);
    return [...folders, ''];
}
/** The number of leading folders that two files share. */
function nearness(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === '/')
            shared++;
    return shared;
}
/** As `acme-api-1.0.0.tgz` is after `packages/api`. */
function isNamedAfterFolder(file, folder) {
    const wordsOf = (path) => `-${nameOf(path).toLowerCase().replace(/[_.]/g, '-')}-`;
    return folder !== '' && wordsOf(file).includes(wordsOf(folder));
}
/** Folders that also hold the artifact do not count: an example that is scanned is the product. */
function standingOf(file, artifactFile) {
    const folders = file.split('/').slice(nearness(file, artifactFile), -1);
    const isFixture = (folder, at) => NEVER_BUILT.test(folder) || (folder === 'resources' && folders[at - 1] === 'test');
    if (folders.some(isFixture))
        return STANDING.fixture;
    const isAside = (folder) => SELDOM_BUILT.test(folder) || (SELDOM_BUILT_ENDING.test(folder) && !isNamedAfterFolder(artifactFile, folder));
    return folders.some(isAside) ? STANDING.aside : STANDING.product;
}
/** Whether it lies in a folder where projects keep what they ship. */
function isInSourceFolder(file) {
    return /^(src|source|apps?|packages|services)\//i.test(file);
}
/** Forward slashes, and no empty or `.` segments. */
function segmentsOf(path) {
    return path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');
}


/***/ })

};
