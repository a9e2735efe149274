export const id = 2752;
export const ids = [2752];
export const modules = {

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
