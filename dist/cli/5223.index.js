export const id = 5223;
export const ids = [5223];
export const modules = {

/***/ 5223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderCodeQuality: () => (/* binding */ renderCodeQuality)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7789);
/* harmony import */ var _ranking_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7798);
/* harmony import */ var _report_cases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8668);




const TOOL = 'artifact-gate';
/** GitLab's Code Quality report. `prefix` leads from the repository's root to where the findings' paths start. */
function renderCodeQuality(result, prefix) {
    const { verdict, troubles, findings } = (0,_report_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .casesOf */ .D)(result);
    const listed = [...troubles, ...findings.filter(({ finding }) => finding && (0,_ranking_js__WEBPACK_IMPORTED_MODULE_1__/* .groupOf */ .F8)(finding) !== 'waived')];
    // An empty report reads as a pass, so any other verdict is an issue unless another one shows it.
    const isShown = verdict.outcome === 'pass' || (verdict.outcome === 'fail' && listed.some((each) => each.outcome === 'fail'));
    return [...(isShown ? [] : [verdict]), ...listed].map((each) => {
        const { artifact, finding, lines, key } = each;
        const subject = artifact ? (0,_report_cases_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .w)(result, artifact) : TOOL;
        const sentences = lines.map((line) => (/[.!?…]$|^https?:/.test(line) ? line : `${line}.`));
        return {
            description: (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP)(`${subject}: ${sentences.join(' ')}`), 2000),
            check_name: (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$Q)((0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP)(finding?.id ?? TOOL), 200),
            // GitLab lists only what the target branch's report lacks, and that may hold an error of its own.
            fingerprint: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256')
                .update(finding ? key : `${key} ${result.id}`)
                .digest('hex'),
            severity: severityOf(each),
            location: {
                path: finding?.location ? prefix + finding.location.file : (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .logLine */ .BP)(subject).replace(/^[./]+/, '') || TOOL,
                lines: { begin: finding?.location?.line ?? 1 },
            },
        };
    });
}
function severityOf({ outcome, finding }) {
    if (outcome !== 'skipped')
        return 'blocker';
    if (finding === undefined)
        return 'info';
    return { critical: 'critical', high: 'major', medium: 'minor', low: 'info', unknown: 'info' }[finding.severity];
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
