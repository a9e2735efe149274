"use strict";
exports.id = 3725;
exports.ids = [3725];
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


/***/ }),

/***/ 3725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ renderHeadline),
  renderTerminal: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/finding-text.ts
var finding_text = __webpack_require__(7265);
// EXTERNAL MODULE: ./src/render/limits.ts
var limits = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/render/next-steps.ts
var next_steps = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/render/policy-text.ts
var policy_text = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/render/ranking.ts
var ranking = __webpack_require__(7798);
;// CONCATENATED MODULE: ./src/render/table.ts

/** One long cell sticks out of its column rather than widening every row. */
const MAX_COLUMN_WIDTH = 80;
const COMBINING = /\p{M}/gu;
const DOUBLE_WIDTH = /[\p{sc=Han}\p{sc=Hangul}\p{Emoji_Presentation}\u3000-\u30ff\uff01-\uff60]/gu;
/** Aligned columns for a terminal, one inert line per row after the headers. */
function renderTable(headers, rows) {
    const lines = [headers, ...rows].map((row) => headers.map((_, column) => (0,render_escape/* logLine */.BP)(row[column] ?? '')));
    const widths = headers.map((_, column) => lines.reduce((widest, line) => Math.max(widest, Math.min(widthOf(line[column] ?? ''), MAX_COLUMN_WIDTH)), 0));
    // After an empty first cell the second one starts the line, so the whole line is checked again.
    return lines.map((line) => (0,render_escape/* logLine */.BP)(line.map((text, column) => pad(text, widths[column] ?? 0)).join('  ')).trimEnd());
}
function pad(text, width) {
    return text + ' '.repeat(Math.max(0, width - widthOf(text)));
}
function widthOf(text) {
    return [...text.replace(COMBINING, '').replace(DOUBLE_WIDTH, '  ')].length;
}

// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/render/terminal.ts










const MAX_ARTIFACTS = 40;
const MAX_FINDINGS = 50;
/** Blocking findings beyond these get one line each. */
const MAX_EXPLAINED = 5;
const MAX_PROBLEM_LINES = 40;
const MAX_NOTES = 50;
const LINE_LENGTH = 1000;
const QUIET_GROUPS = ['inherited', 'existing', 'informational'];
/** One plain sentence, for a check run's title. */
function renderHeadline(result) {
    const problem = result.error ?? result.artifacts.find(({ error }) => error)?.error;
    const cause = result.verdict === 'skipped' ? result.notes[0]?.message : result.verdict === 'error' && problem?.message;
    const sentence = (0,wording/* joinParts */.nn)([(0,wording/* verdictSentence */.BT)(result), cause], ': ');
    return (0,render_escape/* shortLogLine */.r)(sentence, limits/* TITLE_LENGTH */.qt);
}
/** The lines for a job log or a terminal. The verdict comes last, where the reader's eye is. */
function renderTerminal(result) {
    const ranked = (0,ranking/* rankFindings */.JM)(result);
    // To account for each finding is what `explain` is for.
    const listsAll = result.command === 'explain';
    const notable = listsAll ? ranked : ranked.filter(({ finding }) => !QUIET_GROUPS.includes((0,ranking/* groupOf */.F8)(finding)));
    const artifacts = (0,ranking/* rankArtifacts */.iR)(result, ranked).slice(0, MAX_ARTIFACTS);
    const listed = notable
        .filter(({ artifact }) => artifacts.includes(artifact))
        .slice(0, listsAll ? Infinity : MAX_FINDINGS);
    const shown = (0,maps/* groupBy */.$)(listed, ({ artifact }) => artifact);
    const omitted = (0,wording/* joinParts */.nn)([
        notable.length > listed.length && (0,units/* plural */.LS)(ranked.length - listed.length, 'more finding'),
        result.artifacts.length > MAX_ARTIFACTS && (0,units/* plural */.LS)(result.artifacts.length - MAX_ARTIFACTS, 'more artifact'),
    ], ' and ');
    return [
        ...artifacts.flatMap((artifact) => [
            ...artifactLines(artifact, shown.get(artifact)?.map((p) => p.finding) ?? []),
            '',
        ]),
        ...(omitted ? [`Left out here: ${omitted}. The result file has everything.`, ''] : []),
        `${(0,wording/* verdictSentence */.BT)(result)}.`,
        ...indent([
            ...problemLines(result.error),
            ...(0,policy_text/* looseningSentences */.l5)(result),
            ...noteLines(result.notes),
            ...(0,next_steps/* nextSteps */.Zn)(result),
        ]),
    ].map((line) => (0,render_escape/* shortLogLine */.r)(line, LINE_LENGTH).trimEnd());
}
function artifactLines(artifact, shown) {
    const { verdict, version, blocks, assessments, error } = artifact;
    const rows = assessments.map((assessment) => [
        assessment.name,
        (0,wording/* assessmentStatus */.z7)(assessment),
        (0,wording/* listSome */.XT)((0,wording/* riskLabels */.R)(assessment), 3, String),
    ]);
    return [
        (0,wording/* joinParts */.nn)([verdict.toUpperCase(), (0,wording/* artifactName */.Cs)(artifact), (0,render_escape/* clip */.$Q)(version, 100)], '  '),
        ...indent([
            ...problemLines(error),
            ...blocks.slice(0, 10).map(({ topic, reason }) => `Blocked by ${wording/* TOPIC_NAMES */.hN[topic]}: ${reason}`),
            ...(rows.length > 0 ? renderTable(['Assessment', 'Status', 'Summary'], rows) : []),
            ...factLines(artifact),
            ...findingLines(artifact, shown),
            ...noteLines(artifact.notes),
            ...(artifact.reportUrl ? [`Full report: ${artifact.reportUrl}`] : []),
        ]),
    ];
}
function factLines(artifact) {
    const { checks, baseline, baselineReason, changes, unexamined } = artifact;
    const facts = {
        Checks: (0,wording/* listSome */.XT)(checks, 10, ({ kind, status, label, blocking }) => (0,wording/* joinParts */.nn)([wording/* CHECK_NAMES */.cj[kind], status, label && `(${(0,render_escape/* clip */.$Q)(label, 40)})`, blocking && 'blocks'], ' ')),
        Baseline: (baseline || baselineReason) && (0,wording/* joinParts */.nn)([(0,render_escape/* clip */.$Q)(baseline || 'none', 100), baselineReason], ' - '),
        Changes: changes && (0,wording/* changeSummary */.lb)(changes),
        'Not examined': unexamined && (0,wording/* unexaminedCount */.en)(unexamined) > 0 && (0,wording/* unexaminedSummary */.bV)(unexamined),
        Findings: (0,wording/* joinParts */.nn)([(0,wording/* findingTally */.Ih)(artifact), (0,ranking/* lacksFindings */.Jx)(artifact) && wording/* INCOMPLETE_FINDINGS */.Mv], '. '),
    };
    return Object.entries(facts).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));
}
function findingLines(artifact, shown) {
    const groups = (0,maps/* groupBy */.$)(shown, ranking/* groupOf */.F8);
    const compared = (0,ranking/* wasCompared */.RN)(artifact);
    return ranking/* GROUPS */.fd.flatMap((group) => {
        const entries = (groups.get(group) ?? []).flatMap((finding, index) => {
            const facts = (0,wording/* joinParts */.nn)([
                (0,finding_text/* findingFacts */.xi)(finding),
                finding.declaredOnly && 'only declared',
                finding.blocking && compared && (0,wording/* stateName */.Vi)(finding),
            ], ', ');
            const place = finding.location && group !== 'fixed' ? ` at ${(0,finding_text/* locationName */.zb)(finding.location)}` : '';
            const explained = group !== 'fixed' && (finding.waiver !== null || (group !== 'new' && index < MAX_EXPLAINED));
            const line = `${(0,finding_text/* findingName */.f$)(finding)} (${facts})${place}`;
            if (explained)
                return [line, ...indent((0,finding_text/* findingDetails */.aw)(finding))];
            return [(0,wording/* joinParts */.nn)([line, group !== 'fixed' && (0,finding_text/* whySentence */.cj)(finding)], '. ')];
        });
        return entries.length > 0 ? [`${(0,wording/* capitalize */.ZH)((0,wording/* groupLabel */.AM)(group, artifact))}:`, ...indent(entries)] : [];
    });
}
function problemLines(problem) {
    if (problem === null)
        return [];
    const remedy = problem.remedy && `What to do: ${problem.remedy}`;
    return [problem.message, remedy].flatMap((text) => (0,render_escape/* firstLines */.UV)(text, MAX_PROBLEM_LINES, LINE_LENGTH));
}
function noteLines(notes) {
    const shown = (0,ranking/* warningsFirstIfCut */.PC)(notes, MAX_NOTES).slice(0, MAX_NOTES);
    const lines = shown.map(({ level, message }) => `${level === 'warning' ? 'Warning' : 'Note'}: ${message}`);
    return notes.length > shown.length ? [...lines, `… and ${(0,units/* plural */.LS)(notes.length - shown.length, 'more note')}`] : lines;
}
function indent(lines) {
    return lines.map((line) => `  ${line}`);
}


/***/ })

};
;