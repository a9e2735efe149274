"use strict";
exports.id = 6511;
exports.ids = [6511];
exports.modules = {

/***/ 6511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collect: () => (/* binding */ collect)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/options/read.ts
var read = __webpack_require__(3108);
// EXTERNAL MODULE: ./src/core/secrets.ts
var secrets = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var names = __webpack_require__(1621);
;// CONCATENATED MODULE: ./src/core/storage/submissions.ts


/** All that keeps these result files from standing for one complete submission of this commit. */
function submissionProblems(files, terms) {
    const problems = [];
    if (files.length !== terms.expectedCount) {
        const state = files.length < terms.expectedCount ? 'a job is missing' : 'there are too many';
        problems.push(`\`from\` matches ${files.length} result files and \`expected-count\` is ${terms.expectedCount}, so ${state}.`);
    }
    const seen = new Map();
    for (const { file, result } of files) {
        const keys = [`id ${result.id}`, ...result.artifacts.map((artifact) => (0,names/* describeRef */.Ro)(artifact))];
        const twin = keys.map((key) => seen.get(key)).find(Boolean);
        const problem = twin === undefined && new Set(keys).size === keys.length
            ? fileProblem(result, terms)
            : `repeats a submission of ${twin ?? 'its own'}`;
        if (problem)
            problems.push(`${file} ${problem}.`);
        for (const key of keys)
            seen.set(key, file);
    }
    return problems;
}
function fileProblem(result, terms) {
    const { command, verdict, skippedFor, run, artifacts, error } = result;
    if (command !== 'submit')
        return `is the result of \`${command}\`, not of \`submit\``;
    const isRehearsal = terms.dryRun && verdict === 'skipped';
    const isExcused = verdict === 'skipped' && skippedFor !== undefined;
    if (!isExcused && ((verdict !== 'submitted' && !isRehearsal) || artifacts.length === 0)) {
        const cause = (error ?? artifacts.find((artifact) => artifact.error)?.error)?.message.slice(0, 300);
        return `did not submit its artifacts: its verdict is \`${verdict}\`${cause ? ` (${cause})` : ''}`;
    }
    if (run.commit?.toLowerCase() !== terms.commit?.toLowerCase()) {
        return `is from another commit, ${run.commit?.slice(0, 12) ?? 'none'}, than this run's ${terms.commit?.slice(0, 12) ?? 'none'}`;
    }
    if (run.repository?.toLowerCase() !== terms.repository?.toLowerCase())
        return 'is from another repository';
    const misnamed = artifacts.map((artifact) => namingProblem(artifact, terms)).find(Boolean);
    const unknown = isRehearsal || isExcused ? undefined : artifacts.find((artifact) => !isIdentified(artifact));
    return misnamed ?? (unknown && `does not say which bytes were submitted as ${(0,names/* describeRef */.Ro)(unknown)}`);
}
function namingProblem(artifact, terms) {
    for (const key of ['project', 'package', 'version']) {
        if (artifact[key].includes(secrets/* MASK */.v5))
            return `has a ${key} name that \`submit\` masked, since one of its secrets is part of it`;
        const problem = (0,names/* nameProblem */.rH)(artifact[key]);
        if (problem !== null)
            return `has a ${key} name that ${problem}`;
        const wanted = key === 'package' ? null : terms[key];
        if (wanted !== null && wanted !== artifact[key])
            return `is for the ${key} ${artifact[key]}, and this run for ${wanted}`;
    }
    return undefined;
}
function isIdentified({ submission, sha256, upload }) {
    return submission !== null && (sha256 !== null || upload === 'imported');
}

// EXTERNAL MODULE: ./src/core/versions/naming.ts + 4 modules
var naming = __webpack_require__(9856);
// EXTERNAL MODULE: ./src/formats/result-file.ts
var result_file = __webpack_require__(8114);
// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
// EXTERNAL MODULE: ./src/app/item.ts
var item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/pull-request.ts
var pull_request = __webpack_require__(7764);
// EXTERNAL MODULE: ./src/app/result-files.ts
var result_files = __webpack_require__(3092);
// EXTERNAL MODULE: ./src/app/result.ts
var result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/app/run.ts + 4 modules
var app_run = __webpack_require__(278);
// EXTERNAL MODULE: ./src/app/store/targets.ts
var targets = __webpack_require__(3371);
// EXTERNAL MODULE: ./src/app/commands/conclude.ts + 4 modules
var conclude = __webpack_require__(9873);
;// CONCATENATED MODULE: ./src/app/commands/collect.ts















/** Analysis, judge and release, for the artifacts of any number of `submit` runs. */
async function collect(run) {
    const { options, event, portal } = run;
    const check = new inputs/* InputCheck */.p(run);
    check.requirePortal();
    check.add(...(0,read/* missingInputs */.US)(run.inputs, 'from', 'expectedCount'));
    const files = await check.files('from', options.from);
    check.finish();
    const results = await readSubmissions(run, files);
    if (results.every(({ result }) => result.skippedFor === 'no-files'))
        throw new app_run/* Skip */.MO({ level: 'notice', message: 'Nothing was scanned, since no `submit` found a file.' }, 'no-files');
    const submitted = results.flatMap(({ result }) => (result.skippedFor ? [] : result.artifacts));
    const unsent = results.filter(({ result }) => result.skippedFor === 'outage').map((each) => unsentItem(run, each));
    const policy = (0,app_run/* policyOf */.US)(run);
    const past = (0,app_run/* pastOf */.CM)(run, policy);
    const [conclusion] = await Promise.all([
        (0,conclude.openConclusion)(run, past, policy(), submitted),
        (0,pull_request/* headGuard */.Y1)(event, run)(),
        // After a dry `submit` a missing package is no fault, and a missing group looks the same.
        options.dryRun && portal.listProjects(),
    ]);
    const packages = submitted.map((artifact) => artifact.package);
    // Only names, hashes and two inputs come from a result file. The verdict, the baseline and all addresses are our own.
    const found = submitted.map(({ file, sha256, size, project, package: name, version, upload, submission }) => {
        const ref = { project, package: name, version };
        const state = { ref, sha256, submission, isFresh: false };
        return (0,item/* advance */.np)((0,item/* newItem */.SZ)({ ...ref, file, sha256, size, upload, submission }, state), async (_, notes) => {
            const listed = (0,lookup/* orNull */.Xd)(await portal.listVersions(ref));
            const listing = listed ?? [];
            if (submission !== null && !listing.some((held) => held.name === version))
                throw notStored(ref, listed !== null);
            if (upload === 'uploaded' && listing.length === 1) {
                const others = (await past.history.packages(project)).filter((held) => !packages.includes(held));
                const warning = (0,naming/* newPackageWarning */.pY)(ref, file, others, [name]);
                if (warning)
                    notes.warn(warning);
            }
            const { baseline, shown } = await past.baselines.find(ref, listing, notes);
            if (options.dryRun)
                notes.notice(`Would wait for ${(0,names/* describeRef */.Ro)(ref)}, and judge it.`);
            return { baseline, listing, shown: options.dryRun ? { ...shown, verdict: 'skipped' } : shown };
        });
    });
    if (options.dryRun)
        return (0,result/* endingOf */.z6)([...(await Promise.all(found)), ...unsent]);
    const judged = await Promise.all(found.map(async (item, index) => conclusion.judge(await item, index)));
    return conclusion.release([...judged, ...unsent]);
}
/** Stands for all that a `submit` left unsent under `on-outage: skip`. */
function unsentItem(run, { file, result }) {
    const { project = '', package: name = '', version = (0,targets/* versionTemplate */.vV)(run) ?? '' } = result.artifacts[0] ?? {};
    const message = `${file} did not submit its artifacts, because of an outage.`;
    const error = { message, remedy: 'Run `submit` again, and then `collect`.', outage: true };
    return { result: (0,item/* newItem */.SZ)({ file, project, package: name, version, error }, null).result, state: null };
}
function notStored(ref, hasPackage) {
    if (hasPackage && (0,names/* isPreview */.bU)(ref.version)) {
        const message = `${(0,names/* describeRef */.Ro)(ref)} was deleted after \`submit\`: a full package evicts its finished previews, and \`cleanup\` those of closed pull requests.`;
        return new errors/* GateError */.ue(message, 'Run `submit` again, and then `collect`.');
    }
    return new errors/* GateError */.ue(`${(0,names/* describeRef */.Ro)(ref)} is not in this group.`, 'Give `submit` and `collect` the same Portal and group. If it was deleted, run `submit` again.');
}
async function readSubmissions(run, files) {
    const { options, event } = run;
    const { results, problems } = await (0,result_files/* readResultFiles */.f)(run.files, files, result_file/* MAX_RESULT_BYTES */.Xs);
    const terms = {
        expectedCount: options.expectedCount ?? 0,
        repository: event.repository,
        commit: event.commit,
        version: options.version?.includes('{version}') ? null : (0,targets/* versionTemplate */.vV)(run),
        project: options.project ?? null,
        dryRun: options.dryRun,
    };
    if (problems.length === 0)
        problems.push(...submissionProblems(results, terms));
    if (problems.length === 0)
        return results;
    throw new errors/* GateError */.ue(problems.join('\n'), 'Pass exactly one result file from each `submit` of this commit, give each `submit` its own `package`, and give `collect` their `version` and `tag`.');
}


/***/ }),

/***/ 3092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readResultFiles)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8865);
/* harmony import */ var _formats_result_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8114);



/** The results among these files, and a line for each that is unusable. The other files of a run are passed over. */
async function readResultFiles(disk, files, maxBytes) {
    const results = [];
    const problems = [];
    for (const { path, shownAs } of files) {
        try {
            const result = (0,_formats_result_file_js__WEBPACK_IMPORTED_MODULE_1__/* .parseResultFile */ .lf)((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .required */ .mw)(await disk.readSmall(path, maxBytes)));
            if (result)
                results.push({ file: shownAs, result });
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF))
                throw error;
            problems.push(`${shownAs} is no usable result file. ${error.message}`);
        }
    }
    return { results, problems };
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


/***/ })

};
;