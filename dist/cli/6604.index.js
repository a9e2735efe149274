export const id = 6604;
export const ids = [6604];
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


/***/ })

};
