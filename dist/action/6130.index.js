"use strict";
exports.id = 6130;
exports.ids = [6130];
exports.modules = {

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

/***/ 6130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ renderCheckAnnotations),
/* harmony export */   renderAnnotations: () => (/* binding */ renderAnnotations)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7789);
/* harmony import */ var _finding_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7265);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9142);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8877);
/* harmony import */ var _policy_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2046);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7798);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3647);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3112);








const TOOL = 'artifact-gate';
/** Warnings about the run can take this many slots from the findings; more of them share the last. */
const MAX_RESERVED_SLOTS = 5;
const MAX_EXPLAINED_ARTIFACTS = 5;
const MAX_NOTICES = 5;
/** What the causes keep of the verdict's annotation, however long the rest is. */
const MIN_CAUSES_LENGTH = 1500;
/** For workflow commands. The runner drops the eleventh of a level without a word, so none is made. */
function renderAnnotations(result, extraWarnings) {
    const ranked = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .rankFindings */ .JM)(result);
    const verdict = verdictAnnotation(result, (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .rankArtifacts */ .iR)(result, ranked));
    const notes = notesOf(result, 'warning');
    const reserved = Math.min(extraWarnings.length + Math.min(notes.length, 1), MAX_RESERVED_SLOTS);
    const freeWarnings = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATIONS_PER_LEVEL */ .eA - Number(verdict.level === 'warning') - reserved;
    const head = [verdict, ...findingAnnotations(result, ranked.filter(deservesAnnotation), freeWarnings)];
    const slots = _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATIONS_PER_LEVEL */ .eA - head.filter(({ level }) => level === 'warning').length;
    return [...head, ...warningAnnotations([...extraWarnings, ...notes], slots)];
}
/** For a check run, which can show only what has a place in the repository. */
function renderCheckAnnotations(result) {
    return (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .rankFindings */ .JM)(result)
        .filter((placed) => deservesAnnotation(placed) && placed.finding.location !== null)
        .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .CHECK_ANNOTATIONS */ .E4)
        .map((placed) => findingAnnotation(result, placed));
}
function deservesAnnotation({ finding }) {
    const group = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .groupOf */ .F8)(finding);
    return group === 'blocking' || (group !== 'waived' && finding.state === 'new' && finding.status !== 'pass');
}
function verdictAnnotation(result, artifacts) {
    const { verdict, error, notes } = result;
    const troubled = artifacts.filter((artifact) => artifact.error !== null || artifact.blocks.length > 0);
    const explained = troubled.slice(0, MAX_EXPLAINED_ARTIFACTS);
    const head = [
        `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictSentence */ .BT)(result)}.`,
        ...(verdict === 'skipped' ? notes.slice(0, 1).map(({ message }) => message) : []),
        ...(0,_policy_text_js__WEBPACK_IMPORTED_MODULE_2__/* .looseningSentences */ .l5)(result),
    ];
    const tail = [
        troubled.length > explained.length ? `… and ${(0,_units_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(troubled.length - explained.length, 'more artifact')}.` : '',
        ...(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .nextSteps */ .Zn)(result),
        ...noticeLines(result),
    ];
    const free = Math.max(_limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATION_LENGTH */ .HL - [...head, ...tail].join('\n').length - 100, MIN_CAUSES_LENGTH);
    const share = Math.floor(free / (explained.length + Number(error !== null) || 1));
    return annotation(verdictLevel(result), (0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictTitle */ .Sw)(result), [
        ...head,
        ...problemLines(error, '', share),
        ...explained.flatMap((artifact) => causeLines(result, artifact, share)),
        ...tail,
    ]);
}
/** A warning has an annotation of its own. */
function noticeLines(result) {
    const notices = notesOf(result, 'notice');
    const more = notices.length > MAX_NOTICES ? `… and ${(0,_units_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(notices.length - MAX_NOTICES, 'more note')}.` : '';
    return [...notices.slice(0, MAX_NOTICES).map((message) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(message, 250)), more];
}
function verdictLevel(result) {
    if (result.verdict === 'skipped')
        return result.notes[0]?.level ?? 'notice';
    if ((0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .isLetThrough */ .BL)(result))
        return 'warning';
    return result.verdict === 'fail' || result.verdict === 'error' ? 'error' : 'notice';
}
function causeLines(result, artifact, length) {
    const prefix = artifactPrefix(result, artifact);
    if (artifact.error)
        return problemLines(artifact.error, prefix, length);
    const reasons = artifact.blocks.map(({ topic, reason }) => `${prefix}Blocked by ${_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .TOPIC_NAMES */ .hN[topic]}: ${reason}`);
    const each = Math.max(120, Math.floor(length / reasons.length));
    return reasons.slice(0, Math.floor(length / each)).map((reason) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(reason, each));
}
/** A long message never crowds out its remedy. */
function problemLines(problem, prefix, length) {
    if (problem === null)
        return [];
    const remedy = (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(problem.remedy, Math.floor(length / 2));
    const message = (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(prefix + problem.message, length - remedy.length);
    return [message, remedy].flatMap((text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .firstLines */ .UV)(text, 40, length));
}
/** With the verdict and the notice of what is left out, these are at most ten. */
function findingAnnotations(result, candidates, freeWarnings) {
    let warnings = 0;
    const affordable = candidates
        .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATIONS_PER_LEVEL */ .eA - 1)
        .filter(({ finding }) => findingLevel(result, finding) === 'error' || ++warnings <= freeWarnings)
        .map((placed) => findingAnnotation(result, placed));
    if (affordable.length === candidates.length)
        return affordable;
    const shown = affordable.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATIONS_PER_LEVEL */ .eA - 2);
    const rest = (0,_units_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(candidates.length - shown.length, 'more finding');
    const where = `GitHub shows only ten annotations. See the job summary or the result file for ${rest}.`;
    return [...shown, annotation('notice', rest, [where])];
}
function findingLevel({ warnOnly }, { blocking }) {
    return blocking && !warnOnly ? 'error' : 'warning';
}
function findingAnnotation(result, { finding, artifact }) {
    const { location } = finding;
    // The log shows the message without its title, so the message names the finding too.
    const [summary, ...rest] = (0,_finding_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(finding);
    return {
        ...annotation(findingLevel(result, finding), (0,_finding_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingName */ .f$)(finding), [
            artifactPrefix(result, artifact) + summary,
            ...rest,
        ]),
        ...(location && { file: (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .shortLogLine */ .r)(location.file, 1000) }),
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
        .sort((a, b) => (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .rankOfNote */ .mb)(a.note) - (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .rankOfNote */ .mb)(b.note));
    return [...new Set(chosen.map(({ note, prefix }) => prefix + (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(note.message, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATION_LENGTH */ .HL)))];
}
function warningAnnotations(messages, slots) {
    const alone = messages.length <= slots ? messages : messages.slice(0, slots - 1);
    const rest = messages.slice(alone.length);
    const annotations = alone.map((message) => annotation('warning', TOOL, [message]));
    if (rest.length === 0)
        return annotations;
    const lines = [`${(0,_units_js__WEBPACK_IMPORTED_MODULE_6__/* .plural */ .LS)(rest.length, 'more warning')}:`, ...rest.slice(0, 20).map((message) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(message, 400))];
    return [...annotations, annotation('warning', TOOL, lines)];
}
function artifactPrefix({ artifacts, command }, artifact) {
    if (command === 'monitor')
        return `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .artifactName */ .Cs)(artifact)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(artifact.version, 100)}`.trim() + ': ';
    return artifacts.length > 1 ? `${(0,_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .artifactName */ .Cs)(artifact)}: ` : '';
}
function annotation(level, title, lines) {
    const message = lines.flatMap((line) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .shortLogLine */ .r)(line, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATION_LENGTH */ .HL) || []).join('\n');
    return { level, title: (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .shortLogLine */ .r)(title, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .TITLE_LENGTH */ .qt), message: (0,_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .clip */ .$Q)(message, _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .ANNOTATION_LENGTH */ .HL) };
}


/***/ }),

/***/ 7265:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ER: () => (/* binding */ waiverSentence),
/* harmony export */   En: () => (/* binding */ advisoryMarks),
/* harmony export */   O0: () => (/* binding */ rating),
/* harmony export */   TQ: () => (/* binding */ componentName),
/* harmony export */   _o: () => (/* binding */ secretLines),
/* harmony export */   aw: () => (/* binding */ findingDetails),
/* harmony export */   cj: () => (/* binding */ whySentence),
/* harmony export */   dY: () => (/* binding */ chainText),
/* harmony export */   f$: () => (/* binding */ findingName),
/* harmony export */   hq: () => (/* binding */ findingLines),
/* harmony export */   wG: () => (/* binding */ pathsOf),
/* harmony export */   wr: () => (/* binding */ adviceOf),
/* harmony export */   xi: () => (/* binding */ findingFacts),
/* harmony export */   zb: () => (/* binding */ locationName)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7789);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3112);
/** A finding in plain words, of bounded length. The caller escapes them for its surface. */


const NAME_LENGTH = 100;
const PATH_LENGTH = 200;
const SENTENCE_LENGTH = 400;
const LIST_LENGTH = 3;
const CHAIN_LENGTH = 5;
function componentName({ name: product, version, purl }) {
    // A report calls a jar by its title, such as "Apache Log4j Core", which no build file has.
    const name = /^pkg:maven\/(?:[^/@?#]+\/)?([\w.-]+)(?:[@?#]|$)/.exec(purl.slice(0, 300))?.[1] ?? product;
    if (name === '')
        return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(purl, NAME_LENGTH);
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(name, NAME_LENGTH), (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(version, 40)], ' ');
}
function locationName({ file, line }) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(file, PATH_LENGTH) + (line === null ? '' : `:${line}`);
}
/** The score where there is one, else the severity; empty when neither is known. */
function rating({ advisory, severity }) {
    return advisory?.score?.toFixed(1) ?? (severity === 'unknown' ? '' : severity);
}
/** `show` escapes the version that fixes it. */
function advisoryMarks({ advisory, fixedIn }, show) {
    if (advisory === null)
        return [];
    const { exploited, usedByMalware, mandated, fixable } = advisory;
    const fix = fixedIn === undefined ? fixable && 'fixable' : `fixed in ${show((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(fixedIn, 60))}`;
    return [exploited && 'exploited', usedByMalware && 'used by malware', mandated && 'mandated', fix].filter((mark) => mark !== false);
}
/** The report may know of no fix where GitHub does. */
function adviceOf({ advice, fixedIn }) {
    if (fixedIn === undefined)
        return advice;
    return advice.replace(/^The report knows of no fix\.[^.]*\./, 'Update the package to a version that has the fix.');
}
function whySentence({ why, blocking }) {
    return why ? `${blocking ? 'Blocks' : 'Does not block'}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(why, 200)}` : '';
}
/** From the direct dependency down. A long chain keeps its ends. */
function chainText(chain, show) {
    const names = (part) => part.map((each) => show(componentName(each)));
    const isLong = chain.length > CHAIN_LENGTH;
    return (isLong ? [...names(chain.slice(0, CHAIN_LENGTH - 2)), '…', ...names(chain.slice(-1))] : names(chain)).join(' → ');
}
/** The paths inside the artifact, without the artifact itself. */
function pathsOf({ path, files }) {
    return [...new Set([path, ...files.map((file) => file.path)])].filter((each) => each !== '');
}
function secretLines({ lines }) {
    return lines.length === 0 ? '' : `${lines.length === 1 ? 'line' : 'lines'} ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(lines, 5, String)}`;
}
/** `show` escapes the waiver's own text. */
function waiverSentence({ waiver, blocking }, show) {
    if (waiver === null)
        return '';
    const date = show((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(waiver.expires, 20));
    const { owner, ticket, justification } = waiver;
    const terms = Object.entries({ owner, ticket, justification }).map(([key, value]) => value && `${key} ${show((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(value, NAME_LENGTH))}`);
    const aside = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(terms, ', ');
    const reason = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([show((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(waiver.reason, SENTENCE_LENGTH)), aside && `(${aside})`], ' ');
    if (!waiver.expired)
        return `Waived until ${date}: ${reason}`;
    return `${blocking ? 'Blocks again because its waiver' : 'Its waiver'} expired on ${date}: ${reason}`;
}
/** Such as "CVE-2021-44228 (Log4Shell) in log4j-core 2.12.1". */
function findingName(finding) {
    const { id, advisory, component, path, assessment } = finding;
    const subject = component ? componentName(component) : (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(path, NAME_LENGTH);
    if (assessment === 'unknown')
        return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(['Unknown package', subject], ' ');
    const nickname = advisory?.name && `(${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(advisory.name, 40)})`;
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(id, 60), nickname, subject && `in ${subject}`], ' ');
}
/** Such as "vulnerabilities, 10.0, exploited, fixable". */
function findingFacts(finding) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([finding.assessment, rating(finding), ...advisoryMarks(finding, String)], ', ');
}
/** What is wrong, where, why it blocks or does not, and what to do: one statement each. */
function findingDetails(finding) {
    return [
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(finding.title, SENTENCE_LENGTH),
        whySentence(finding),
        ...whereabouts(finding),
        waiverSentence(finding, String),
        (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$Q)(adviceOf(finding), SENTENCE_LENGTH),
    ].filter((statement) => statement !== '');
}
/** For a surface that shows a finding by itself: its name and facts, the details, and its page. */
function findingLines(finding) {
    const page = (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .safeUrl */ .Pl)(finding.url);
    const summary = `${findingName(finding)} (${findingFacts(finding)}, ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .stateName */ .Vi)(finding)})`;
    return [summary, ...findingDetails(finding), ...(page ? [page] : [])];
}
function whereabouts(finding) {
    const paths = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(pathsOf(finding), LIST_LENGTH, (path) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .clipMiddle */ .e9)(path, PATH_LENGTH), finding.moreFiles);
    const via = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .listSome */ .XT)(finding.via, LIST_LENGTH, componentName, finding.moreVia);
    const chain = chainText(finding.chain ?? [], String);
    if (finding.declaredOnly) {
        const declared = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)(['Only declared', via && `by ${via}`, paths && `in ${paths}`], ' ');
        return [`${declared}: the artifact has no copy of it`, chain && chain !== via ? `Brought in by ${chain}` : ''];
    }
    return [
        paths && (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .joinParts */ .nn)([`Found in ${paths}`, secretLines(finding)], ', '),
        (chain || via) && `Brought in by ${chain || via}`,
    ];
}


/***/ }),

/***/ 8877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aq: () => (/* binding */ debtStep),
/* harmony export */   EA: () => (/* binding */ waiverDays),
/* harmony export */   St: () => (/* binding */ waivable),
/* harmony export */   Zn: () => (/* binding */ nextSteps)
/* harmony export */ });
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1621);
/* harmony import */ var _core_versions_naming_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9856);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7789);
/* harmony import */ var _policy_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2046);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7798);
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6673);
/** The ways out of the verdict `fail` that apply to a result. Plain text, with `backticks` around names. */






const ADOPT = 'run this step once with `command: adopt`, its files in `artifacts` and its `tag`, or run `artifact-gate adopt --artifacts FILE --tag TAG`';
const MAX_COMMAND_LENGTH = 400;
function nextSteps(result) {
    const { verdict, artifacts, policy } = result;
    // The public view of `monitor` has no findings to go by, and its notes say where they are.
    if (verdict !== 'fail' || (result.monitor?.isPublic && artifacts.every(({ blocks }) => blocks.length === 0)))
        return [];
    const topics = new Set(artifacts.flatMap(({ blocks }) => blocks.map(({ topic }) => topic)));
    const anyBlocks = artifacts.some(({ findings }) => findings.some(({ blocking }) => blocking));
    const file = policy ? `\`${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .clipMiddle */ .e9)(policy.path, 100)}\`` : 'the policy file';
    return [
        topics.has('malware') &&
            'Do not ship or run what holds the malware. A false alarm can be waived only by `sha256`, which is in the result file.',
        artifacts.some((artifact) => waivable(artifact).length > 0) &&
            `Fix what blocks, or accept it for a time with a waiver in ${file}. ${waiveCommand(result)}`,
        debtStep(result),
        artifacts.some((artifact) => artifact.blocks.length > 0 && (0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .lacksFindings */ .Jx)(artifact)) &&
            'Nothing is lifted or waived while the findings are incomplete. Run again once the report can be read.',
        topics.has('diff') && 'The full report shows which changes failed the diff check.',
        topics.has('repro') && 'The full report shows where the two builds differ.',
        topics.has('release') && 'Do not deploy these files.',
        (topics.has('service') || (!anyBlocks && !topics.has('diff') && !topics.has('repro') && !topics.has('release'))) &&
            'The full report shows what the service objects to.',
    ].filter((step) => typeof step === 'string');
}
/** A job's result file is gone when the job ends, so the command makes it again where `explain` can. */
function waiveCommand(result) {
    const waive = (from) => `artifact-gate waive --all --from ${from} --reason TEXT --expires ${waiverDays(result)}d`;
    const [only, other] = result.artifacts.filter((artifact) => waivable(artifact).length > 0);
    if (only && !other && ['scan', 'collect', 'explain'].includes(result.command)) {
        const flags = (0,_policy_text_js__WEBPACK_IMPORTED_MODULE_2__/* .policyInputs */ .eh)(result).map(([name, value]) => value === 'true' ? `--${name}` : `--${name} ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(value)}`);
        const explain = ['artifact-gate explain', (0,_core_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)((0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRef */ .Ro)(only)), ...flags, '--json'].join(' ');
        if (explain.length <= MAX_COMMAND_LENGTH && !explain.includes('`'))
            return `This writes the waivers: \`${explain} | ${waive('-')}\``;
    }
    return `This writes the waivers from the step's \`result-file\`, or from the CLI's \`--json\`: \`${waive('FILE')}\``;
}
/** The blocking findings that a waiver which we suggest would lift. */
function waivable({ findings, findingsComplete }) {
    return findingsComplete ? findings.filter(({ blocking, assessment }) => blocking && assessment !== 'malware') : [];
}
/** How long a waiver that we suggest lasts. */
function waiverDays({ policy }) {
    return Math.min(30, Number(policy?.settings.maxWaiverDays.value || Infinity));
}
/** What keeps `only-new` from lifting findings that are old, or may be. */
function debtStep(result) {
    // Neither judges a change, so a baseline is not what they lack.
    if (result.verdict !== 'fail' || result.command === 'monitor' || result.command === 'verify')
        return null;
    const isOn = (0,_policy_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnlyNewOn */ .y9)(result);
    // A finding under an expired waiver is never lifted.
    const debtOf = (artifact) => waivable(artifact).filter(({ waiver }) => waiver === null);
    const indebted = result.artifacts.filter((artifact) => debtOf(artifact).length > 0);
    const thenSet = isOn ? '' : ' Then set `only-new`.';
    const [uncompared] = indebted.filter((artifact) => !(0,_ranking_js__WEBPACK_IMPORTED_MODULE_3__/* .wasCompared */ .RN)(artifact));
    if (uncompared && result.command !== 'dependencies') {
        const problem = `There is no baseline, so ${isOn ? '`only-new` lifts nothing' : 'old findings cannot be told from new ones'}.`;
        if (result.command === 'evaluate')
            return `${problem} Give the last release's report in \`baseline-from\`.${thenSet}`;
        if (uncompared.baselineReason.startsWith('`diff-with`'))
            return isOn ? `${problem} ${uncompared.baselineReason}` : null;
        if (result.command === 'explain' && !(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isPreview */ .bU)(uncompared.version))
            return isOn ? problem : null;
        // The warning names the input that would continue an earlier package, which has a baseline already.
        const isRenamed = uncompared.notes.some(({ message }) => message.includes(_core_versions_naming_js__WEBPACK_IMPORTED_MODULE_1__/* .RENAMED_PACKAGE */ .ub));
        const unless = isRenamed
            ? 'If the package has only been renamed, do as the warning on its name says. Otherwise'
            : 'To get one';
        return `${problem} ${unless}, adopt the last release that you shipped: ${ADOPT}.${thenSet}`;
    }
    const isOld = ({ state }) => state === 'existing';
    const unaccepted = indebted.find((each) => each.baselineReason.includes('lifts nothing') && debtOf(each).some(isOld));
    if (unaccepted) {
        const { baselineReason } = unaccepted;
        const adopt = baselineReason.includes('never shipped, so') ? ` If it did ship, adopt it: ${ADOPT}.${thenSet}` : '';
        return `Old findings block, because the baseline lifts nothing. ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$Q)(baselineReason, 500)}${adopt}`;
    }
    const all = result.artifacts.flatMap(waivable);
    if (isOn || all.length === 0 || !all.every((finding) => isOld(finding) && finding.waiver === null))
        return null;
    const place = all.some(({ inheritedFrom }) => inheritedFrom) ? 'on the base branch' : 'in the baseline';
    return `These findings are ${place} too. To block only on what a change brings in, set \`only-new\`.`;
}


/***/ })

};
;