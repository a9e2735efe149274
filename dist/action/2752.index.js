"use strict";
exports.id = 2752;
exports.ids = [2752];
exports.modules = {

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

/***/ 2752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJunit: () => (/* binding */ renderJunit)
/* harmony export */ });
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1128);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7789);
/* harmony import */ var _report_cases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8668);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3647);




/** GitLab reads no file over 30 MB. */
const MAX_FINDING_BYTES = 20_000_000;
const ELEMENTS = { error: 'error', fail: 'failure', skipped: 'skipped' };
const TOOL = 'artifact-gate';
/** One case for the verdict, and a suite for each artifact with something to say. A finding that does not block is skipped. */
function* renderJunit(result) {
    const { verdict, troubles, findings } = (0,_report_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .casesOf */ .D)(result);
    const seen = new Map();
    const written = (each) => {
        const suite = each.artifact ? (0,_report_cases_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectName */ .w)(result, each.artifact) : `${TOOL} ${result.command}`;
        // Of cases with one name, GitLab keeps the first.
        const key = escaped(`${suite} ${each.name}`);
        const copy = (seen.get(key) ?? 0) + 1;
        seen.set(key, copy);
        return {
            outcome: each.outcome,
            suite,
            xml: caseXml(each, suite, copy === 1 ? each.name : `${each.name} (${copy})`),
        };
    };
    const rest = troubles.map(written);
    let [bytes, listed] = [0, 0];
    for (const each of findings) {
        const next = written(each);
        if ((bytes += Buffer.byteLength(next.xml)) > MAX_FINDING_BYTES)
            break;
        rest.push(next);
        listed++;
    }
    const more = listed < findings.length ? [`The result file has ${(0,_units_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(findings.length - listed, 'more finding')}.`] : [];
    const all = [written({ ...verdict, lines: [...verdict.lines, ...more] }), ...rest];
    const counts = (cases) => {
        const count = (outcome) => cases.filter((each) => each.outcome === outcome).length;
        return `tests="${cases.length}" failures="${count('fail')}" errors="${count('error')}"`;
    };
    yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${TOOL}" ${counts(all)}>\n`;
    for (const [suite, cases] of (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(all, (each) => each.suite)) {
        const skipped = cases.filter(({ outcome }) => outcome === 'skipped').length;
        yield `  <testsuite name="${escaped(suite)}" ${counts(cases)} skipped="${skipped}" time="0">\n`;
        yield cases.map(({ xml }) => xml).join('');
        yield '  </testsuite>\n';
    }
    yield '</testsuites>\n';
}
function caseXml({ outcome, lines, finding }, suite, name) {
    const start = `    <testcase classname="${escaped(suite)}" name="${escaped(name)}" time="0"`;
    if (outcome === 'pass')
        return `${start}/>\n`;
    const { file, line } = finding?.location ?? {};
    const text = [...lines, ...(file ? [`At ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(file, 1000)}${line ? `:${line}` : ''}`] : [])].map(escaped).join('\n');
    const element = ELEMENTS[outcome];
    const message = escaped((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(lines.slice(0, outcome === 'error' ? 2 : 1).join(' '), 1000));
    return `${start}>\n      <${element} message="${message}">${text}</${element}>\n    </testcase>\n`;
}
/** One line with only the characters that XML allows. `[[ATTACHMENT|…]]` would be a directive to GitLab and Jenkins. */
function escaped(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP)(text)
        .replace(/[\ufffe\uffff]/g, '\ufffd')
        .replace(/\[(?=\[)/g, '[ ')
        .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}


/***/ }),

/***/ 8668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ casesOf),
/* harmony export */   w: () => (/* binding */ subjectName)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7789);
/* harmony import */ var _finding_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7265);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7798);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3112);




const MAX_LINE_LENGTH = 4000;
/** The verdict, then each artifact's errors and blocks, then the findings that matter, the worst first. */
function casesOf(result) {
    const { command, error, notes, artifacts } = result;
    const isJudged = result.verdict !== 'submitted';
    const verdict = {
        key: `${command} ${result.verdict}`,
        outcome: isJudged ? result.verdict : 'skipped',
        name: 'Verdict',
        lines: [`${(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictSentence */ .BT)(result)}.`, ...problemLines(error), ...notes.map(({ message }) => message)]
            .slice(0, 50)
            .map((line) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line, MAX_LINE_LENGTH)),
    };
    const findings = (0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .rankFindings */ .JM)(result)
        .filter(({ finding }) => !['fixed', 'informational'].includes((0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(finding)))
        .map(({ finding, artifact }) => ({
        ...{ artifact, finding, key: `${keyOf(result, artifact)} ${finding.fingerprint}`, name: (0,_finding_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingName */ .f$)(finding) },
        outcome: finding.blocking ? 'fail' : 'skipped',
        lines: (0,_finding_text_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLines */ .hq)(finding),
    }));
    return { verdict, troubles: artifacts.flatMap((artifact) => troublesOf(result, artifact)), findings };
}
/** What no finding shows: an error, or a block such as that of the diff check. */
function troublesOf(result, artifact) {
    const key = keyOf(result, artifact);
    const shown = new Set(artifact.findings.flatMap(({ blocking, assessment }) => (blocking ? assessment : [])));
    const blocks = artifact.blocks
        .filter(({ topic }) => !shown.has(topic))
        .map(({ topic, reason }, index) => {
        const name = `Blocked by ${_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .TOPIC_NAMES */ .hN[topic]}`;
        return {
            artifact,
            key: `${key} ${topic} ${index}`,
            outcome: 'fail',
            name,
            lines: [`${name}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(reason, MAX_LINE_LENGTH)}`],
        };
    });
    const lines = problemLines(artifact.error);
    return lines.length === 0
        ? blocks
        : [{ artifact, key: `${key} error`, outcome: 'error', name: 'Error', lines }, ...blocks];
}
/** A version is part of it only where one package has several. Elsewhere it changes with each pipeline. */
function subjectName({ command }, artifact) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .joinParts */ .nn)([(0,_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .artifactName */ .Cs)(artifact), command === 'monitor' && (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(artifact.version, 100)], ' ');
}
function keyOf({ command }, artifact) {
    return JSON.stringify([
        artifact.project,
        artifact.package || artifact.file,
        command === 'monitor' && artifact.version,
    ]);
}
function problemLines(problem) {
    return problem ? [problem.message, problem.remedy].filter(Boolean).map((line) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)(line, MAX_LINE_LENGTH)) : [];
}


/***/ })

};
;