"use strict";
exports.id = 2495;
exports.ids = [2495];
exports.modules = {

/***/ 2722:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h$: () => (/* binding */ isInRange),
/* harmony export */   oi: () => (/* binding */ isAbove),
/* harmony export */   t: () => (/* binding */ highestVersion)
/* harmony export */ });
/* harmony import */ var _versions_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3837);

const MAX_LENGTH = 100;
function parse(text) {
    const [, numbers, suffix = ''] = (text.length <= MAX_LENGTH && /^v?(\d+(?:\.\d+)*)([\w.+~-]*)$/i.exec(text)) || [];
    // Build metadata has no part in a range.
    return numbers === undefined ? null : (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .readVersion */ .$4)(numbers, suffix.replace(/\+.*/, ''));
}
/** Negative when `a` is the lower version. NaN, of which no comparison holds, when either is no version. */
function order(a, b) {
    const [first, second] = [parse(a), parse(b)];
    return first && second ? (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(first, second) : NaN;
}
function isAbove(a, b) {
    return order(a, b) > 0;
}
function highestVersion(versions) {
    return versions.length === 0 ? undefined : versions.reduce((a, b) => (isAbove(b, a) ? b : a));
}
/** Reads an advisory's range, such as `>= 2.4, < 2.12.2` or `= 1.0`. One that cannot be read holds nothing. */
function isInRange(version, range) {
    return range.split(',').every((bound) => {
        const [, operator = '', limit = ''] = /^([<>]=?|=)\s*(\S+)$/.exec(bound.trim()) ?? [];
        const side = order(version, limit);
        return !Number.isNaN(side) && operator.includes(side < 0 ? '<' : side > 0 ? '>' : '=');
    });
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

/***/ 2495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _markdown_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2564);

/** Lists other than findings and artifacts stop here, however much space there is. */
const AMPLE_ROOM = 200;
/**
 * The comment, job summary or check run summary, in at most `maxBytes` of UTF-8.
 * A page is never cut: it is rendered with less until it fits, so its markup stays whole.
 */
function renderMarkdown(result, maxBytes) {
    const content = (0,_markdown_page_js__WEBPACK_IMPORTED_MODULE_0__/* .contentOf */ .$E)(result);
    const { findings } = content;
    const fits = (allowance, bytes = maxBytes) => Buffer.byteLength((0,_markdown_page_js__WEBPACK_IMPORTED_MODULE_0__/* .renderPage */ .Cf)(content, allowance)) <= bytes;
    if (!fits({ findings: 0, room: 0 })) {
        const heading = (0,_markdown_page_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictHeading */ .G8)(result);
        return Buffer.byteLength(heading) <= maxBytes ? heading : '';
    }
    // What surrounds the findings gets a third of the page at first, and afterwards whatever they leave.
    const maxRoom = Math.max(AMPLE_ROOM, result.artifacts.length);
    const leastRoom = fits({ findings: Math.min(1, findings.length), room: 1 }) ? 1 : 0;
    const firstRoom = largest(leastRoom, maxRoom, (room) => fits({ findings: 0, room }, maxBytes / 3));
    const count = largest(0, findings.length, (count) => fits({ findings: count, room: firstRoom }));
    const room = largest(firstRoom, maxRoom, (room) => fits({ findings: count, room }));
    return (0,_markdown_page_js__WEBPACK_IMPORTED_MODULE_0__/* .renderPage */ .Cf)(content, { findings: count, room });
}
/** The largest value up to `max` that fits, given that `min` does. It grows from below, so no try is far too large. */
function largest(min, max, fits) {
    let good = min;
    let bad = max + 1;
    while (bad - good > 1) {
        const next = bad > max ? Math.min(max, good * 4 + 8) : Math.floor((good + bad) / 2);
        if (fits(next))
            good = next;
        else
            bad = next;
    }
    return good;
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


/***/ }),

/***/ 9339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ baselineLine),
/* harmony export */   Jq: () => (/* binding */ assessmentTable),
/* harmony export */   RG: () => (/* binding */ noteList),
/* harmony export */   fR: () => (/* binding */ unexaminedLine),
/* harmony export */   k7: () => (/* binding */ changeSection),
/* harmony export */   sP: () => (/* binding */ noteIcon),
/* harmony export */   tY: () => (/* binding */ checkLine),
/* harmony export */   vO: () => (/* binding */ attachedLine)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7789);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7798);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3112);
/* harmony import */ var _elements_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9251);
/** What the page says about an artifact besides its findings. `room` is how many entries a list may have. */




const MAX_PATHS = 15;
function assessmentTable({ assessments }, room) {
    const rows = assessments.map((assessment) => {
        const { name, status, outcome } = assessment;
        const [worst = '', ...others] = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .riskLabels */ .R)(assessment);
        const emphasis = outcome === 'blocks' ? '**' : '';
        return [
            `${status ? _elements_js__WEBPACK_IMPORTED_MODULE_2__/* .ICONS */ .Ze[status] : '➖'}&nbsp;${emphasis}${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalize */ .ZH)(name)}${emphasis}`,
            emphasis + (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .assessmentStatus */ .z7)(assessment) + emphasis,
            (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .Mn)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(worst), (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .small */ .EX)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(others, room, (label) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(label)))),
        ];
    });
    return (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(['Assessment', 'Status', 'Summary'], rows);
}
function checkLine({ checks }, room) {
    const shown = checks
        .toSorted((a, b) => Number(b.blocking) - Number(a.blocking))
        .slice(0, Math.max(room, 4))
        .map(({ kind, status, label, blocking }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParts */ .nn)([_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .ICONS */ .Ze[status], _wording_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_NAMES */ .cj[kind], (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(label, 40) || status, blocking && '(blocks)'], ' '));
    const more = checks.length > shown.length && `${checks.length - shown.length} more`;
    return checks.length > 0 ? `**Checks:** ${(0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)(...shown, more)}` : '';
}
function baselineLine({ baseline, baselineReason }) {
    if (baseline === null && baselineReason === '')
        return '';
    return `**Baseline:** ${(0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(baseline ?? '', 100) || 'none', (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(baselineReason))}`;
}
function changeSection(changes, room) {
    if (changes === null)
        return '';
    const shown = Math.min(room, MAX_PATHS);
    const list = (heading, paths) => paths.length > 0 ? (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .stack */ .t$)(`**${heading}**`, (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(paths, shown, showPath)) : '';
    const behaviours = (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)(changes.behaviours, shown, ({ description, paths }) => (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .inline */ .mG)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(description, 200), (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(paths, 2, showPath)));
    const body = (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .stack */ .t$)(list('Newly malicious', changes.malicious), behaviours && (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .stack */ .t$)('**New behaviours**', behaviours), list('Added', changes.added), list('Changed', changes.changed), list('Removed', changes.removed));
    const summary = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .changeSummary */ .lb)(changes);
    if (body === '')
        return `**What changed:** ${summary}.`;
    return (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .fold */ .AU)(`<b>What changed:</b> ${summary}`, (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .stack */ .t$)(changes.from && `Compared with ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(changes.from)}.`, body));
}
function unexaminedLine({ unexamined }, room) {
    if (unexamined === null || (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .unexaminedCount */ .en)(unexamined) === 0)
        return '';
    const paths = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(unexamined.paths, Math.min(room, 5), showPath);
    return `${_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .ICONS */ .Ze.warning} **Not examined:** ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .joinParts */ .nn)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .unexaminedSummary */ .bV)(unexamined), paths], ': ')}.`;
}
function attachedLine({ attached }, room) {
    return attached.length > 0 ? `**Attached to the release:** ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(attached, room, showPath)}.` : '';
}
function noteIcon({ level }) {
    return level === 'warning' ? _elements_js__WEBPACK_IMPORTED_MODULE_2__/* .ICONS */ .Ze.warning : 'ℹ️';
}
function noteList(notes, room) {
    return (0,_elements_js__WEBPACK_IMPORTED_MODULE_2__/* .bullets */ .e5)((0,_ranking_js__WEBPACK_IMPORTED_MODULE_0__/* .warningsFirstIfCut */ .PC)(notes, room), room, (note) => `${noteIcon(note)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(note.message)}`);
}
function showPath(path) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(path, 120) || 'the artifact itself';
}


/***/ }),

/***/ 2564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $E: () => (/* binding */ contentOf),
  Cf: () => (/* binding */ renderPage),
  nh: () => (/* binding */ subjectLine),
  G8: () => (/* binding */ verdictHeading)
});

// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/next-steps.ts
var next_steps = __webpack_require__(8877);
// EXTERNAL MODULE: ./src/render/policy-text.ts
var policy_text = __webpack_require__(2046);
// EXTERNAL MODULE: ./src/render/ranking.ts
var ranking = __webpack_require__(7798);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/render/markdown/elements.ts
var markdown_elements = __webpack_require__(9251);
// EXTERNAL MODULE: ./src/render/markdown/facts.ts
var facts = __webpack_require__(9339);
// EXTERNAL MODULE: ./src/render/finding-text.ts
var finding_text = __webpack_require__(7265);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
;// CONCATENATED MODULE: ./src/render/markdown/subject.ts
/** What a row of findings says about their package or file. */





const SEVERITY_ICONS = { critical: '🔴', high: '🟠', medium: '🟡', low: '🔵', unknown: '⚪' };
const PATH_LENGTH = 120;
const LIST_LENGTH = 2;
const showPath = (path) => (0,render_escape/* code */.aY)(path, PATH_LENGTH);
function isAboutPackage(finding) {
    return finding.component !== null && (finding.advisory !== null || finding.path === '');
}
/** Two packages can share a name and a version, as in two Maven groups. */
function rowKey(finding) {
    const { component, path } = finding;
    if (!component || !isAboutPackage(finding))
        return `file ${(0,render_escape/* clipMiddle */.e9)(path, 1000)}`;
    return `package ${(0,finding_text/* componentName */.TQ)(component)} ${(0,render_escape/* clip */.$Q)(component.purl, 1000).split('?')[0]}`;
}
function worstOf(row) {
    return row.reduce((a, b) => (isWorse(b, a) ? b : a));
}
function isWorse(a, b) {
    const bySeverity = finding/* SEVERITIES */.oC.indexOf(b.severity) - finding/* SEVERITIES */.oC.indexOf(a.severity);
    return (bySeverity || (a.advisory?.score ?? 0) - (b.advisory?.score ?? 0)) > 0;
}
function worstRating(row) {
    if (row.some(({ assessment, status }) => assessment === 'malware' && status === 'fail'))
        return '☣️&nbsp;**malware**';
    if (row.every(({ assessment }) => assessment === 'policy'))
        return '⛔&nbsp;policy';
    const worst = worstOf(row);
    return `${SEVERITY_ICONS[worst.severity]}&nbsp;${(0,finding_text/* rating */.O0)(worst) || 'unknown'}`;
}
function isDeclaredOnly(row) {
    return row.every(({ declaredOnly }) => declaredOnly);
}
function declarers(row) {
    return (0,wording/* listSome */.XT)([...new Set(row.flatMap((finding) => finding.via.map(finding_text/* componentName */.TQ)))], LIST_LENGTH, showPath, row[0]?.moreVia);
}
function paths(row) {
    return (0,wording/* listSome */.XT)([...new Set(row.flatMap(finding_text/* pathsOf */.wG))], LIST_LENGTH, showPath, row[0]?.moreFiles);
}
/** How the package gets into the artifact, where that is not plain. */
function originLines(row) {
    const chain = row.find(({ location }) => location)?.chain ?? [];
    const via = declarers(row);
    const route = (0,finding_text/* chainText */.dY)(chain, showPath);
    if (!isDeclaredOnly(row))
        return (0,markdown_elements/* small */.EX)((route || via) && `via ${route || via}`);
    const label = (0,wording/* joinParts */.nn)(['**only declared**', via ? `by ${via}` : paths(row) && `in ${paths(row)}`], ' ');
    return (0,markdown_elements/* lines */.Mn)((0,markdown_elements/* small */.EX)(label), route !== via && (0,markdown_elements/* small */.EX)(route && `via ${route}`));
}
function subjectCell(row) {
    const [first] = row;
    if (first === undefined)
        return '';
    const name = first.component ? (0,render_escape/* code */.aY)((0,finding_text/* componentName */.TQ)(first.component)) : '';
    const [subject, context] = isAboutPackage(first) ? [name, !isDeclaredOnly(row) && paths(row)] : [paths(row), name];
    return (0,markdown_elements/* lines */.Mn)(subject || 'the artifact itself', originLines(row), context && (0,markdown_elements/* small */.EX)(`in ${context}`));
}
function sourceLink(row, { repositoryUrl, commit }) {
    const location = row.find((finding) => finding.location)?.location;
    if (!location)
        return '';
    // A rendered file, such as Markdown, has line anchors only in its plain view.
    const view = /\.(?:md|markdown|rst|csv|tsv|svg|ipynb)$/i.test(location.file.slice(-10)) ? '?plain=1' : '';
    const anchor = location.line === null ? '' : `${view}#L${location.line}`;
    const address = commit && repositoryPage(repositoryUrl, `blob/${commit}/${location.file}`, anchor);
    return (0,render_escape/* link */.nf)(showPath((0,finding_text/* locationName */.zb)(location)), address);
}
function repositoryPage(repositoryUrl, path, suffix = '') {
    if (!repositoryUrl || path.length > 1000)
        return null;
    return `${repositoryUrl.replace(/\/$/, '')}/${(0,render_escape/* encodePath */.O0)(path)}${suffix}`;
}

;// CONCATENATED MODULE: ./src/render/markdown/findings.ts







/** In a longer table, each advisory keeps to one line and its link tells the rest. */
const MAX_DESCRIBED_ADVISORIES = 5;
/** Further rows are folded, or a long table would bury what follows it. */
const MAX_OPEN_ROWS = 10;
const HEADERS = ['Severity', 'Where', 'Finding'];
const findings_LIST_LENGTH = 2;
/** One row per package or file, in the order of each one's most important finding. */
function findingTable(findings, style) {
    const rows = [...(0,maps/* groupBy */.$)(findings, rowKey).values()];
    const entryStyle = (row) => ({
        described: findings.length <= MAX_DESCRIBED_ADVISORIES,
        rated: row.length > 1,
        states: style.states && hasMixedStates(row),
        actionable: style.actionable,
    });
    const advice = rows.map((row) => (style.actionable ? rowAdvice(row) : []));
    // Advice that every row would repeat is said once, below.
    const shared = rows.length > 1 ? (advice[0] ?? []).filter((text) => advice.every((own) => own.includes(text))) : [];
    const cells = rows.map((row, index) => [
        (0,markdown_elements/* lines */.Mn)(worstRating(row), style.states && !hasMixedStates(row) && stateLabel(row[0])),
        whereCell(row, style),
        (0,markdown_elements/* lines */.Mn)(row.map((finding) => findingEntry(finding, entryStyle(row))).join('<br>'), adviceLines((advice[index] ?? []).filter((text) => !shared.includes(text)))),
    ]);
    const open = style.folded ? rows.length : MAX_OPEN_ROWS;
    return (0,markdown_elements/* stack */.t$)((0,markdown_elements/* table */.tp)(HEADERS, cells.slice(0, open)), (0,markdown_elements/* fold */.AU)((0,units/* plural */.LS)(rows.slice(open).flat().length, 'more finding'), (0,markdown_elements/* table */.tp)(HEADERS, cells.slice(open))), adviceLines(shared));
}
function whereCell(row, { run, actionable }) {
    const source = actionable && sourceLink(row, run);
    return (0,markdown_elements/* lines */.Mn)(subjectCell(row), source && `📍&nbsp;${source}`);
}
function hasMixedStates(row) {
    return new Set(row.map(wording/* stateName */.Vi)).size > 1;
}
function stateLabel(finding) {
    return finding === undefined || finding.state === 'new' ? '**new**' : (0,wording/* stateName */.Vi)(finding);
}
function findingEntry(finding, { described, rated, states, actionable }) {
    const { advisory, assessment, id, url } = finding;
    const title = (0,render_escape/* prose */.CS)(finding.title, 300);
    const name = (0,render_escape/* link */.nf)((0,render_escape/* code */.aY)(id, 60), url);
    const age = states && stateLabel(finding);
    const waiver = actionable && (0,finding_text/* waiverSentence */.ER)(finding, render_escape/* prose */.CS);
    const waiverLine = waiver && `${finding.waiver?.expired ? '⏰' : '📝'} ${waiver}`;
    const why = (0,markdown_elements/* small */.EX)((0,render_escape/* prose */.CS)((0,finding_text/* whySentence */.cj)(finding)));
    if (advisory === null) {
        const statement = (0,wording/* joinParts */.nn)([`**${(0,wording/* capitalize */.ZH)(assessment)}:**`, title, name], ' ');
        return (0,markdown_elements/* lines */.Mn)((0,markdown_elements/* inline */.mG)(statement, (0,finding_text/* secretLines */._o)(finding), age), why, waiverLine);
    }
    const heading = (0,wording/* joinParts */.nn)([name, (0,render_escape/* prose */.CS)(advisory.name, 60)], ' ');
    const facts = (0,markdown_elements/* inline */.mG)(heading, rated && (0,finding_text/* rating */.O0)(finding), (0,finding_text/* advisoryMarks */.En)(finding, render_escape/* code */.aY).join(', '), age);
    return (0,markdown_elements/* lines */.Mn)(facts, described && title, why, waiverLine);
}
/** Where a row's findings need different things, each piece of advice says which it is for. */
function rowAdvice(row) {
    const groups = [...(0,maps/* groupBy */.$)(row, finding_text/* adviceOf */.wr)].filter(([advice]) => advice !== '');
    return groups.slice(0, 3).map(([advice, findings]) => {
        const ids = (0,wording/* listSome */.XT)([...new Set(findings.map(({ id }) => id))], findings_LIST_LENGTH, (id) => (0,render_escape/* code */.aY)(id, 60));
        return groups.length > 1 ? `For ${ids}: ${advice}` : advice;
    });
}
function adviceLines(advice) {
    return (0,markdown_elements/* lines */.Mn)(...advice.map((text) => `💡 ${(0,render_escape/* prose */.CS)(text, 400)}`));
}

// EXTERNAL MODULE: ./src/core/fixes/versions.ts
var fixes_versions = __webpack_require__(2722);
;// CONCATENATED MODULE: ./src/render/markdown/updates.ts
/** The packages to update: one short row for each, however many advisories it has. */








const updates_HEADERS = ['Severity', 'Package', 'Update to', 'Line', 'Advisories'];
const updates_MAX_OPEN_ROWS = 10;
function asksForUpdate({ blocking, advisory, component, assessment }) {
    return blocking && advisory !== null && component !== null && assessment !== 'malware';
}
/** A page is rendered many times until it fits, so an artifact's findings are grouped only once. */
const grouped = new WeakMap();
/** A package with a finding among the `shown` gets a row, which speaks for `all` of its findings. */
function updateTable(shown, all, run, states) {
    const byPackage = grouped.get(all) ?? (0,maps/* groupBy */.$)(all.filter(asksForUpdate), rowKey);
    grouped.set(all, byPackage);
    const rows = [...new Set(shown.map(rowKey))]
        .map((key) => byPackage.get(key) ?? [])
        .sort((a, b) => Number(isDeclaredOnly(a)) - Number(isDeclaredOnly(b)));
    const cells = rows.map((row) => [
        worstRating(row),
        packageCell(row),
        fixCell(row),
        lineCell(row, run),
        advisoryCell(row, states),
    ]);
    const folded = cells.slice(updates_MAX_OPEN_ROWS);
    return (0,markdown_elements/* stack */.t$)((0,markdown_elements/* table */.tp)(updates_HEADERS, cells.slice(0, updates_MAX_OPEN_ROWS)), (0,markdown_elements/* fold */.AU)((0,units/* plural */.LS)(folded.length, 'more package'), (0,markdown_elements/* table */.tp)(updates_HEADERS, folded)), rows.some(isDeclaredOnly) &&
        'The artifact has no copy of a package that is **only declared**. Update what declares it, or waive it if nothing installs it later.');
}
function packageCell(row) {
    const component = row[0]?.component;
    return (0,markdown_elements/* lines */.Mn)(component && (0,render_escape/* code */.aY)((0,finding_text/* componentName */.TQ)(component)), originLines(row));
}
function fixCell(row) {
    if (isDeclaredOnly(row) && row.some(({ via }) => via.length > 0))
        return '–';
    const versions = row.flatMap(({ fixedIn }) => fixedIn ?? []);
    const highest = (0,fixes_versions/* highestVersion */.t)(versions);
    const share = (count) => count < row.length ? (0,markdown_elements/* small */.EX)(`known to fix ${(0,units/* formatCount */.B4)(count)} of ${(0,units/* formatCount */.B4)(row.length)}`) : '';
    if (highest !== undefined)
        return (0,markdown_elements/* lines */.Mn)(`**${(0,render_escape/* code */.aY)(highest, 60)}**`, share(versions.length));
    const fixable = row.filter(({ advisory }) => advisory?.fixable).length;
    return fixable === 0 ? 'no&nbsp;known&nbsp;fix' : (0,markdown_elements/* lines */.Mn)('a&nbsp;later&nbsp;version', share(fixable));
}
/** A line that does not name the package needs a word on what it has to do with it. */
function lineCell(row, run) {
    const advice = row.find(({ location }) => location)?.advice ?? '';
    const source = /Its version comes from the (BOM|parent POM)/.exec(advice)?.[1];
    return (0,markdown_elements/* lines */.Mn)(sourceLink(row, run) || '–', source && (0,markdown_elements/* small */.EX)(`set by the ${source}`));
}
function advisoryCell(row, states) {
    const { id, url, advisory } = worstOf(row);
    const isExploited = row.some((finding) => finding.advisory?.exploited);
    const isNew = states && row.some(({ state }) => state === 'new');
    const more = row.length > 1 && `+${(0,units/* formatCount */.B4)(row.length - 1)}&nbsp;more`;
    const facts = (0,markdown_elements/* inline */.mG)((0,render_escape/* prose */.CS)(advisory?.name ?? '', 60), isExploited && 'exploited', isNew && '**new**');
    return (0,markdown_elements/* lines */.Mn)((0,wording/* joinParts */.nn)([(0,render_escape/* link */.nf)((0,render_escape/* code */.aY)(id, 60), url), more], '&nbsp;'), (0,markdown_elements/* small */.EX)(facts));
}

;// CONCATENATED MODULE: ./src/render/markdown/artifact.ts









/** More findings than this that do not block would push everything else off the screen. */
const MAX_UNFOLDED = 5;
/** What a reviewer must see: why there is no verdict, or what blocks. Malware comes before all else. */
function urgentPart(view) {
    const { artifact, room, heading } = view;
    const titled = (title, body) => body && (0,markdown_elements/* stack */.t$)(heading && `${heading} ${title}`, body);
    const shown = view.shown.filter(({ blocking }) => blocking);
    const isMalware = ({ assessment }) => assessment === 'malware';
    const outdated = shown.filter(asksForUpdate);
    const placeOf = ({ topic }) => topic === 'malware' || (topic === 'vulnerabilities' && outdated.length > 0) ? topic : 'others';
    const blocks = (0,maps/* groupBy */.$)(room > 0 ? artifact.blocks.filter((block) => saysMore(block, shown)) : [], placeOf);
    const reasons = (place) => (0,markdown_elements/* bullets */.e5)(blocks.get(place) ?? [], Math.max(room, 3), reasonLine);
    const rest = shown.filter((finding) => !isMalware(finding) && !asksForUpdate(finding));
    const malware = (0,markdown_elements/* stack */.t$)(reasons('malware'), blockingTable(view, shown.filter(isMalware), false));
    const updates = (0,markdown_elements/* stack */.t$)(reasons('vulnerabilities'), updatePart(view, outdated));
    const others = (0,markdown_elements/* stack */.t$)(reasons('others'), blockingTable(view, rest, false));
    const missing = shown.length > 0 ? total(view, 'blocking') - shown.length : 0;
    return (0,markdown_elements/* stack */.t$)(room > 0 && (0,markdown_elements/* problemQuote */.KU)(artifact.error, room), titled('Malware', malware), titled('Packages to update', updates), titled(malware || updates ? 'What else blocks' : 'What blocks', others), missing > 0 && `… and ${(0,units/* formatCount */.B4)(missing)} more.`, (0,ranking/* lacksFindings */.Jx)(artifact) && `${markdown_elements/* ICONS */.Ze.warning} **Findings incomplete.** ${wording/* INCOMPLETE_FINDINGS */.Mv}`);
}
/** That the level is reached goes without saying, beside the findings that reach it. */
function saysMore({ topic, reason }, shown) {
    return !/^[^.]*the `fail-on` level[^.]*\.$/.test(reason) || !shown.some(({ assessment }) => assessment === topic);
}
function reasonLine({ topic, reason }) {
    return `**${(0,wording/* capitalize */.ZH)(wording/* TOPIC_NAMES */.hN[topic])}:** ${(0,render_escape/* prose */.CS)(reason)}`;
}
function updatePart(view, shown) {
    const { artifact, run } = view;
    const summary = shown.length === 1 ? 'The advisory, and why it blocks' : `${(0,units/* plural */.LS)(shown.length, 'finding')}, and why each blocks`;
    return (0,markdown_elements/* stack */.t$)(updateTable(shown, artifact.findings, run, (0,ranking/* wasCompared */.RN)(artifact)), (0,markdown_elements/* fold */.AU)(summary, blockingTable(view, shown, true)));
}
function blockingTable({ artifact, run }, findings, folded) {
    return findingTable(findings, { run, states: (0,ranking/* wasCompared */.RN)(artifact), actionable: true, folded });
}
/** Findings that do not block, but that someone chose to accept or that nobody could judge. */
function acceptedPart(view) {
    const unknown = groupTable(view, 'unknown');
    const waived = groupTable(view, 'waived');
    return (0,markdown_elements/* stack */.t$)(unknown && `❔ **${(0,units/* plural */.LS)(total(view, 'unknown'), 'unknown package')}**, not counted as clean`, unknown, waived && `📝 **${(0,units/* plural */.LS)(total(view, 'waived'), 'waived finding')}**`, waived);
}
function wholeArtifact(view, nextSteps = '') {
    return (0,markdown_elements/* stack */.t$)(urgentPart(view), nextSteps, acceptedPart(view), backgroundPart(view));
}
function backgroundPart(view) {
    return (0,markdown_elements/* stack */.t$)(assessmentPart(view), otherFindingsPart(view), closingPart(view));
}
function nameAndVersion(artifact) {
    return (0,wording/* joinParts */.nn)([(0,render_escape/* code */.aY)((0,wording/* artifactName */.Cs)(artifact)), (0,render_escape/* code */.aY)(artifact.version, 60)], ' ');
}
function assessmentPart({ artifact, room, heading }) {
    if (room === 0)
        return '';
    const assessments = (0,facts/* assessmentTable */.Jq)(artifact, room);
    return (0,markdown_elements/* stack */.t$)(assessments && heading && `${heading} Assessments`, assessments, (0,facts/* checkLine */.tY)(artifact, room), (0,facts/* baselineLine */.G)(artifact));
}
function otherFindingsPart(view) {
    const section = (group, title, open = false) => {
        const count = total(view, group);
        const folded = !open || count > MAX_UNFOLDED;
        const body = groupTable(view, group, folded);
        return folded ? (0,markdown_elements/* fold */.AU)(title(count), body) : body && (0,markdown_elements/* stack */.t$)(`**${title(count)}**`, body);
    };
    const noun = (0,ranking/* wasCompared */.RN)(view.artifact) ? 'new finding' : 'finding';
    return (0,markdown_elements/* stack */.t$)(section('new', (count) => `${(0,units/* plural */.LS)(count, noun)} that ${count === 1 ? 'does' : 'do'} not block`, true), section('fixed', (count) => `🎉 ${(0,units/* plural */.LS)(count, 'finding')} fixed since the baseline`), section('inherited', (count) => `${(0,units/* plural */.LS)(count, 'finding')} ${(0,wording/* alreadyOn */.CF)(view.artifact.findings)}`), section('existing', (count) => `${(0,units/* plural */.LS)(count, 'existing finding')}${view.artifact.baseline === null ? '' : ', also in the baseline'}`), section('informational', (count) => `${(0,units/* plural */.LS)(count, 'informational finding')} that the service accepts`));
}
function closingPart({ artifact, room }) {
    if (room === 0)
        return '';
    return (0,markdown_elements/* stack */.t$)((0,facts/* changeSection */.k7)(artifact.changes, room), (0,facts/* unexaminedLine */.fR)(artifact, room), (0,facts/* attachedLine */.vO)(artifact, room), (0,facts/* noteList */.RG)(artifact.notes, room));
}
function total({ artifact }, group) {
    return artifact.findings.filter((finding) => (0,ranking/* groupOf */.F8)(finding) === group).length;
}
function groupTable(view, group, folded = false) {
    const findings = view.shown.filter((finding) => (0,ranking/* groupOf */.F8)(finding) === group);
    if (findings.length === 0)
        return '';
    const missing = total(view, group) - findings.length;
    return (0,markdown_elements/* stack */.t$)(findingTable(findings, { run: view.run, states: false, actionable: group !== 'fixed', folded }), missing > 0 && `… and ${(0,units/* formatCount */.B4)(missing)} more.`);
}

;// CONCATENATED MODULE: ./src/render/markdown/several.ts
/** The body of a page about more than one artifact. */








/** A row of the overview costs far less than a section. */
const ROWS_PER_SECTION = 10;
/** What needs attention comes first, then a table of all the artifacts, then the passing ones in a fold. */
function severalArtifacts(artifacts, views, room, nextSteps) {
    const quiet = views.filter(isQuiet);
    const alike = (0,maps/* groupBy */.$)(views.filter((view) => !isQuiet(view)), blockingKey);
    const attention = (0,markdown_elements/* stack */.t$)(...[...alike.values()].map(sectionsOfAlike), nextSteps);
    const all = overview(artifacts, room * ROWS_PER_SECTION);
    return (0,markdown_elements/* stack */.t$)(attention, attention && all && '### All artifacts', all, (0,markdown_elements/* fold */.AU)(`Details of ${(0,units/* plural */.LS)(quiet.length, 'passing artifact')}`, (0,markdown_elements/* stack */.t$)(...quiet.map(wholeSection))));
}
function isQuiet({ artifact }) {
    return artifact.verdict === 'pass' && (0,ranking/* hasAnalysis */.Hf)(artifact);
}
/** Builds of one program for several platforms tend to fail alike, and that is worth reading only once. */
function blockingKey({ artifact, shown }) {
    const blocking = shown.filter((finding) => finding.blocking);
    const allShown = blocking.length > 0 && blocking.length === artifact.findings.filter((each) => each.blocking).length;
    if (!allShown || artifact.verdict !== 'fail')
        return artifact;
    return JSON.stringify([artifact.blocks.map(({ topic }) => topic), blocking.map(finding_text/* findingName */.f$).sort()]);
}
function sectionsOfAlike(views) {
    const [first, ...others] = views;
    if (first === undefined)
        return '';
    const summary = `${markdown_elements/* ICONS */.Ze.fail} The same findings block ${(0,units/* plural */.LS)(others.length, 'more artifact')}`;
    return (0,markdown_elements/* stack */.t$)(openSection(first), (0,markdown_elements/* fold */.AU)(summary, (0,markdown_elements/* stack */.t$)(...others.map(wholeSection))));
}
function openSection(view) {
    if (!(0,ranking/* hasAnalysis */.Hf)(view.artifact))
        return wholeSection(view);
    const details = (0,markdown_elements/* fold */.AU)('Assessments and details', backgroundPart(view));
    return titled(view, (0,markdown_elements/* stack */.t$)(urgentPart(view), acceptedPart(view), details));
}
function wholeSection(view) {
    return titled(view, wholeArtifact(view));
}
function titled({ artifact }, body) {
    return body && (0,markdown_elements/* stack */.t$)(`### ${markdown_elements/* ICONS */.Ze[artifact.verdict]} ${nameAndVersion(artifact)}`, body);
}
function overview(artifacts, room) {
    const rows = artifacts.slice(0, room).map(overviewRow);
    const more = rows.length > 0 && artifacts.length > room && `… and ${(0,units/* plural */.LS)(artifacts.length - room, 'more artifact')}.`;
    return (0,markdown_elements/* stack */.t$)((0,markdown_elements/* table */.tp)(['Verdict', 'Artifact', 'Version', 'Baseline', 'Findings'], rows), more);
}
function overviewRow(artifact) {
    const { verdict, version, baseline, notes, reportUrl } = artifact;
    const unexamined = (0,wording/* unexaminedCount */.en)(artifact.unexamined);
    const warnings = notes.filter(({ level }) => level === 'warning').length;
    const caveats = [
        unexamined > 0 && `${(0,units/* plural */.LS)(unexamined, 'file')} not examined`,
        warnings > 0 && (0,units/* plural */.LS)(warnings, 'warning'),
    ];
    return [
        `${markdown_elements/* ICONS */.Ze[verdict]}&nbsp;${verdict}`,
        (0,render_escape/* link */.nf)((0,render_escape/* code */.aY)((0,wording/* artifactName */.Cs)(artifact)), reportUrl),
        (0,render_escape/* code */.aY)(version, 60),
        (0,render_escape/* code */.aY)(baseline ?? '', 60) || '–',
        (0,wording/* joinParts */.nn)([(0,wording/* findingTally */.Ih)(artifact), ...caveats], '; ') || '–',
    ];
}

// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/versions/file-names.ts + 1 modules
var file_names = __webpack_require__(7690);
;// CONCATENATED MODULE: ./src/core/waiving/path-glob.ts


const MASK = '{v}';
/** A backslash would also be read as a separator, so each of these stands alone in brackets instead. */
const SYNTAX = /[*?[(){|"+]/g;
/** The glob library escapes only the first of a run of these, unless there are brackets. */
const DOUBLED = /([$^.])(?=\1)/g;
/** The policy's reader drops spaces and quotes around a value, and the matcher a leading `./`. */
const FRAGILE_END = /^[ '`“‘„«]|^\.(?=\/)| $/g;
function literal(text) {
    return text
        .replace(SYNTAX, '[$&]')
        .replace(DOUBLED, '{$&,$&}')
        .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '?');
}
/** What stands in `name` for each gap between the `fixed` parts. */
function gapsIn(name, [first = '', ...fixed]) {
    let start = first.length;
    return fixed.map((part, index) => {
        const end = index === fixed.length - 1 ? name.length - part.length : name.indexOf(part, start + 1);
        const gap = name.slice(start, end);
        start = end + part.length;
        return gap;
    });
}
function gapGlob(gap, pinned) {
    const [version, prefix = ''] = /^(v?)(?:\d+\.\d|\d{1,3}$)/i.exec(gap) ?? [];
    if (gap === pinned || gap === prefix + pinned)
        return literal(gap);
    // With a bare star, `log4j-*.jar` would also be `log4j-api-2.0.jar`. A hash keeps its length.
    return version ? `${prefix}[0-9]*` : '?'.repeat(gap.length);
}
function nameGlob(name, masked, pinned) {
    if (name.includes(MASK))
        return literal(name);
    const fixed = masked.split(MASK);
    const gaps = gapsIn(name, fixed).map((gap) => gapGlob(gap, pinned));
    return fixed.map((part, index) => literal(part) + (gaps[index] ?? '')).join('');
}
/**
 * A waiver's `path` for this one file, in this build and the next: versions and content hashes in it may change, except
 * for the version that is `pinned`. Every other character stands for itself.
 */
function globOfPath(path, pinned = '') {
    const plain = (0,core_text/* visible */.R)(path)
        .replace(/\p{Zs}/gu, ' ')
        .normalize();
    const masked = (0,file_names/* maskVersions */.ER)(plain).split('/');
    return plain
        .split(/[\\/]/)
        .map((name, index) => nameGlob(name, masked[index] ?? name, pinned))
        .join('/')
        .replace(FRAGILE_END, '[$&]');
}

;// CONCATENATED MODULE: ./src/core/waiving/narrowest.ts




/** The narrowest waivers that cover these findings, in their order. Malware gets none: its hash must be typed. */
function narrowestWaivers(artifacts) {
    return joinScopes(artifacts.flatMap(({ package: name, findings }) => findings.flatMap((finding) => (finding.assessment === 'malware' ? [] : scopesOf(finding, name)))));
}
/** Together they cover the finding. One version of a package is named by its package URL, and a file by its path. */
function scopesOf({ id, advisory, component, files }, artifactPackage) {
    const what = advisory ? { advisory: [id] } : { rule: [id] };
    const purl = purlOf(component);
    const where = purl ? { purl: (0,model_purl/* formatPurl */.dd)(purl) } : component?.name.trim() ? { package: component.name } : null;
    if (advisory && purl?.version)
        return [{ ...what, ...where }];
    // No glob names the artifact itself, whose path is empty.
    if (files.length === 0 || files.some(({ path }) => path === '')) {
        return [{ ...what, ...(where ?? (artifactPackage !== '' && { package: artifactPackage })) }];
    }
    return files.map(({ path }) => ({ ...what, ...where, path: globOfPath(path, component?.version) }));
}
/** One waiver for all the advisories, or all the rules, of one place. */
function joinScopes(scopes) {
    const placeOf = ({ advisory, purl, package: name, path, sha256 }) => JSON.stringify([advisory === undefined, purl, name, path, sha256]);
    return [...(0,maps/* groupBy */.$)(scopes, placeOf).values()].map((group) => {
        const key = group[0]?.advisory ? 'advisory' : 'rule';
        return { ...group[0], [key]: [...new Set(group.flatMap((scope) => scope[key] ?? []))].sort(finding/* compareText */.n6) };
    });
}
/** Null for a name with a star, which in a waiver would name other packages too. Qualifiers play no part in matching. */
function purlOf(component) {
    const purl = (0,model_purl/* parsePurl */.$l)(component?.purl ?? '');
    if (purl === null || `${purl.namespace}${purl.name}`.includes('*'))
        return null;
    return { ...purl, version: purl.version || (component?.version ?? ''), qualifiers: {} };
}

;// CONCATENATED MODULE: ./src/core/waiving/yaml.ts
const KEYS = [
    ...['advisory', 'rule', 'purl', 'package', 'path', 'sha256'],
    ...['justification', 'reason', 'owner', 'ticket', 'expires'],
];
const PLAIN = /^\w(?:[\w ./@%+()-]|:(?=\w))*(?<! )$/;
/** An editor's YAML parser would take these for something else than text. */
const NOT_TEXT = /^(?:true|false|null|yes|no|on|off|y|n|[\d_.:]+(?:e[-+]?\d+)?|0[xob][\da-f_]+)$/i;
const UNSEEN = /(?! )[\p{C}\p{Z}]/gu;
/** Text as a YAML value on one line, in a block and between brackets alike. */
function yamlText(text) {
    if (PLAIN.test(text) && !NOT_TEXT.test(text))
        return text;
    return text.search(UNSEEN) < 0 ? `'${text.replaceAll("'", "''")}'` : jsonText(text);
}
/** Text in double quotes, which YAML and JSON read alike. */
function jsonText(text) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(UNSEEN, (character) => character.split('').map(escaped).join(''));
}
/** Each key with its value, as `key: value`. */
function waiverEntries(waiver, write = yamlText) {
    return KEYS.flatMap((key) => {
        const values = [waiver[key] ?? []].flat().map(write);
        return values.length === 0 ? [] : `${write(key)}: ${values.length === 1 ? values[0] : `[${values.join(', ')}]`}`;
    });
}
/** The lines of one item of the list `waivers`. `dash` is all that stands before its first key. */
function waiverLines(waiver, dash = '  - ') {
    return waiverEntries(waiver).map((entry, index) => (index === 0 ? dash : ' '.repeat(dash.length)) + entry);
}
/** A whole policy file with these waivers, without its last line end. */
function waiversYaml(waivers) {
    return ['waivers:', ...waivers.flatMap((waiver) => waiverLines(waiver))].join('\n');
}

;// CONCATENATED MODULE: ./src/render/markdown/waiver.ts









const REASON = 'TODO say why this risk is accepted';
/** For more, there is the `waive` command. */
const MAX_FINDINGS = 100;
const MAX_BYTES = 6000;
/** The waivers for what blocks, ready to paste into the policy file. */
function waiverSection(result) {
    const { policy, verdict, artifacts } = result;
    const today = (0,dates/* momentOrNull */.Vc)(policy?.day);
    if (verdict !== 'fail' || policy === undefined || today === null)
        return '';
    const all = artifacts
        .flatMap((artifact) => (0,next_steps/* waivable */.St)(artifact).map((finding) => ({ package: artifact.package, finding })))
        .sort((a, b) => (0,finding/* byImportance */.G5)(a.finding, b.finding));
    const scopes = narrowestWaivers(all.slice(0, MAX_FINDINGS).map((each) => ({ ...each, findings: [each.finding] })));
    const expires = (0,dates/* dayOf */.kb)(today + (0,next_steps/* waiverDays */.EA)(result) * dates/* DAY_MS */.sO);
    let bytes = 0;
    const items = scopes
        .map((scope) => `  - ${waiverEntries({ ...scope, reason: REASON, expires }, inertValue).join('\n    ')}`)
        .filter((item) => (bytes += Buffer.byteLength(item)) <= MAX_BYTES);
    if (items.length === 0)
        return '';
    const isPartial = items.length < scopes.length || all.length > MAX_FINDINGS;
    const isByBase = policy.source === 'base' || (policy.source === null && artifacts.some(isOfPullRequest));
    const instructions = [
        policy.source === null
            ? `Save this as ${(0,render_escape/* code */.aY)(policy.path)}, with your own reason.`
            : `Add this to ${(0,render_escape/* code */.aY)(policy.path)}, with your own reason. If the file has \`waivers:\` already, leave that line out.`,
        isByBase && "Merge it in a pull request of its own, since one that changes more is judged by its base's policy.",
        isPartial &&
            (all.length > 1
                ? `It covers only the worst of the ${(0,units/* formatCount */.B4)(all.length)} findings.`
                : "It covers only some of the finding's files."),
    ];
    // Every line starts with a key, so no value can close the fence.
    const yaml = ['```yaml', 'waivers:', ...items, '```'].join('\n');
    const summary = items.length === 1 ? 'A waiver' : (0,units/* plural */.LS)(items.length, 'waiver');
    return (0,markdown_elements/* fold */.AU)(`📝 ${summary}, ready to paste`, (0,markdown_elements/* stack */.t$)((0,wording/* joinParts */.nn)(instructions, ' '), yaml));
}
function isOfPullRequest({ version }) {
    return /^pr-\d+$/.test(version);
}
/** A comment marker is looked for in the raw text, where a fence does not hide it. */
function inertValue(text) {
    if (!text.includes('<!--'))
        return yamlText(text);
    return JSON.stringify(text).replace(/<|[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

;// CONCATENATED MODULE: ./src/render/markdown/page.ts













const STEP_LENGTH = 1000;
function contentOf(result) {
    const findings = (0,ranking/* rankFindings */.JM)(result);
    const artifacts = (0,ranking/* rankArtifacts */.iR)(result, findings);
    // Under `only-new`, the reader expects old findings not to block, and would otherwise set about fixing them.
    const cause = (0,policy_text/* isOnlyNewOn */.y9)(result) ? (0,next_steps/* debtStep */.Aq)(result) : null;
    const alerts = alertQuotes(result, cause);
    const steps = (0,markdown_elements/* stack */.t$)(stepList((0,next_steps/* nextSteps */.Zn)(result).filter((step) => step !== cause)), waiverSection(result));
    const hasMalware = artifacts.some(({ blocks }) => blocks.some(({ topic }) => topic === 'malware'));
    const placed = hasMalware ? { alerts: '', steps: (0,markdown_elements/* stack */.t$)(steps, alerts) } : { alerts, steps };
    return { result, findings, artifacts, subject: subjectLine(result), ...placed };
}
function renderPage(content, allowance) {
    const { result, artifacts, subject } = content;
    const { room } = allowance;
    const steps = room > 0 ? content.steps : '';
    const shown = (0,maps/* groupBy */.$)(content.findings.slice(0, allowance.findings), ({ artifact }) => artifact);
    const single = artifacts.length === 1;
    const views = artifacts.map((artifact, index) => ({
        artifact,
        run: result.run,
        shown: (shown.get(artifact) ?? []).map(({ finding }) => finding),
        room: index < room ? room : 0,
        heading: single ? '###' : '',
    }));
    const listed = views.filter((view) => view.room > 0 || view.shown.length > 0);
    const [skipReason] = result.verdict === 'skipped' ? result.notes : [];
    const page = (0,markdown_elements/* stack */.t$)(verdictHeading(result), subject, (0,wording/* isLetThrough */.BL)(result) && '> **The job passes anyway**, because `warn-only` is on. The verdict is still `fail`.', result.verdict === 'submitted' && '> Nothing has been judged. The `collect` command waits for the verdict.', skipReason && `> ${(0,render_escape/* prose */.CS)(skipReason.message)}`, (0,markdown_elements/* problemQuote */.KU)(result.error, room), room > 0 && content.alerts, single
        ? (0,markdown_elements/* stack */.t$)(...listed.map((view) => wholeArtifact(view, steps)))
        : severalArtifacts(artifacts, listed, room, steps), (0,facts/* noteList */.RG)(result.notes.filter((note) => note !== skipReason && !(0,ranking/* tellsWhosePolicy */.xp)(note)), room), omissionNotice(content.findings.length - allowance.findings, views.length - listed.length), footer(result));
    return `${page}\n`;
}
function verdictHeading(result) {
    const { verdict, notes } = result;
    const isUneasy = (0,wording/* isLetThrough */.BL)(result) ||
        (verdict === 'pass' && (0,policy_text/* policyCaveats */.Yh)(result).length > 0) ||
        (verdict === 'skipped' && notes[0]?.level === 'warning');
    return `## ${isUneasy ? markdown_elements/* ICONS */.Ze.warning : markdown_elements/* ICONS */.Ze[verdict]} ${(0,wording/* verdictTitle */.Sw)(result)}`;
}
function subjectLine(result) {
    const { commit, repositoryUrl } = result.run;
    const figures = (0,wording/* capitalize */.ZH)((0,wording/* verdictFigures */.Zr)(result).join(' · '));
    const [only] = result.artifacts.length === 1 && result.command !== 'dependencies' ? result.artifacts : [];
    return (0,markdown_elements/* inline */.mG)(figures && `**${figures}**`, only && nameAndVersion(only), 
    // The commit of a deployment's run need not be that of the release.
    result.command !== 'verify' &&
        commit &&
        `commit ${(0,render_escape/* link */.nf)((0,render_escape/* code */.aY)(commit.slice(0, 7)), repositoryPage(repositoryUrl, `commit/${commit}`))}`);
}
/** What explains a verdict that the reader did not expect. */
function alertQuotes(result, cause) {
    const whose = result.notes.filter(ranking/* tellsWhosePolicy */.xp).map(({ message }) => message);
    const quote = (text) => {
        const [, lead = '', rest = ''] = /^(Judged by (?:the base's|its own) policy|There is no baseline|Old findings block|)([^]*)/.exec(text) ?? [];
        return `> ${lead && `**${lead}**`}${(0,render_escape/* prose */.CS)(rest, STEP_LENGTH)}`;
    };
    return (0,markdown_elements/* stack */.t$)(...[...whose.slice(0, 2), ...(0,policy_text/* looseningSentences */.l5)(result), ...(cause ? [cause] : [])].map(quote));
}
function stepList(steps) {
    const shown = steps.map((step) => (0,render_escape/* prose */.CS)(step, STEP_LENGTH));
    if (shown.length <= 1)
        return shown.map((step) => `**What to do:** ${step}`).join('');
    return (0,markdown_elements/* stack */.t$)('**What to do**', (0,markdown_elements/* bullets */.e5)(shown, shown.length, String));
}
function omissionNotice(findings, artifacts) {
    const omitted = (0,wording/* joinParts */.nn)([findings > 0 && (0,units/* plural */.LS)(findings, 'finding'), artifacts > 0 && `the details of ${(0,units/* plural */.LS)(artifacts, 'artifact')}`], ' and ');
    const rest = 'The least important went first. The result file (output `result-file`) has everything.';
    return omitted && `✂️ **Left out to fit: ${omitted}.** ${rest}`;
}
function footer({ artifacts, run }) {
    const [only] = artifacts.length === 1 ? artifacts : [];
    const linked = (label, address) => (0,render_escape/* safeUrl */.Pl)(address) && (0,render_escape/* link */.nf)(label, address);
    const bytes = only?.sha256 && (0,markdown_elements/* small */.EX)((0,markdown_elements/* inline */.mG)((0,render_escape/* code */.aY)(only.file), only.size !== null && (0,units/* formatBytes */.z3)(only.size), digest(only)));
    const links = (0,markdown_elements/* inline */.mG)(only && linked('**Full report**', only.reportUrl), linked('Workflow run', run.url));
    return links || bytes ? (0,markdown_elements/* stack */.t$)('---', (0,markdown_elements/* lines */.Mn)(links, bytes)) : '';
}
function digest({ sha256 }) {
    return `SHA-256 ${(0,render_escape/* code */.aY)((sha256 ?? '').slice(0, 12))}`;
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