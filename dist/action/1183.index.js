"use strict";
exports.id = 1183;
exports.ids = [1183];
exports.modules = {

/***/ 1183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changeApproval: () => (/* binding */ changeApproval)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8865);
/* harmony import */ var _core_options_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(253);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1621);
/* harmony import */ var _analysis_wait_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3151);
/* harmony import */ var _history_releases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2384);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4734);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3496);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7194);
/* harmony import */ var _release_approval_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4014);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8570);
/* harmony import */ var _store_sources_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3607);
/* harmony import */ var _store_targets_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3371);













/** `approve`, `reject` and `revoke`. `artifacts` names the packages, and for `approve` also the bytes. */
async function changeApproval(run, move) {
    const { options, files } = run;
    const check = new _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .InputCheck */ .p(run);
    check.requirePortal();
    const isPattern = options.bundle === undefined && (0,_packages_js__WEBPACK_IMPORTED_MODULE_7__/* .isPackagePattern */ .db)(options.package);
    const hasOwnVersions = options.bundle === undefined && Boolean(options.version?.includes('{version}'));
    const isNamedByFiles = isPattern || hasOwnVersions;
    if (options.artifacts === undefined) {
        // A move cannot be taken back, so the default pattern, which fits every package, does not count.
        if (isPattern && options.package === _core_options_table_js__WEBPACK_IMPORTED_MODULE_1__/* .OPTIONS */ .lw.package.default)
            check.add('`package` is required, or `artifacts` to take it from.');
        if (hasOwnVersions)
            check.add('`{version}` in `version` needs `artifacts` to take it from.');
    }
    const readsFiles = options.artifacts !== undefined && (isNamedByFiles || move === 'approve');
    const sources = readsFiles
        ? await (0,_store_sources_js__WEBPACK_IMPORTED_MODULE_10__/* .findSources */ .I)(files, { ...options, importFrom: undefined, reproArtifacts: undefined }, check)
        : null;
    const version = options.version === undefined ? (0,_store_targets_js__WEBPACK_IMPORTED_MODULE_11__/* .versionTemplate */ .vV)(run) : null;
    if (version !== null && (0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isPreview */ .bU)(version))
        check.add(`This event gives the preview ${version}. Set \`version\` or \`tag\`.`);
    const history = new _history_releases_js__WEBPACK_IMPORTED_MODULE_4__/* .ReleaseHistory */ .y(run, { ...options, tag: run.tag }, run.notes);
    const subjects = sources ?? [(0,_store_sources_js__WEBPACK_IMPORTED_MODULE_10__/* .describeFile */ .C)(options.package, { name: options.bundle ?? options.package })];
    const named = await (0,_store_targets_js__WEBPACK_IMPORTED_MODULE_11__/* .nameTargets */ .uG)(run, history, check, subjects);
    const refs = isPattern && sources === null ? await matchingVersions(run, named[0]) : named;
    // All files are checked before the first is approved.
    const checked = [];
    for (const [index, ref] of refs.entries()) {
        const item = (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .newItem */ .SZ)({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' }, { ref });
        checked.push(await (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .advance */ .np)(item, (_, notes) => checkBytes(run, ref, move === 'approve' ? sources?.[index] : undefined, notes)));
    }
    const failed = checked.filter(({ state }) => state === null);
    if (failed.length > 0)
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_9__/* .endingOf */ .z6)(failed);
    const request = { move, reason: (0,_release_approval_js__WEBPACK_IMPORTED_MODULE_8__/* .reasonOf */ .A3)(options, run.job, run.secrets), dryRun: options.dryRun };
    const items = [];
    for (const item of checked) {
        items.push(await (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .advance */ .np)(item, async ({ ref, sha256 }, notes) => void (await (0,_release_approval_js__WEBPACK_IMPORTED_MODULE_8__/* .moveApproval */ .J$)(run, ref, { ...request, sha256 }, notes))));
    }
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_9__/* .endingOf */ .z6)(items);
}
/** The version in each package that fits `package`. One that lacks it was not part of this release. */
async function matchingVersions(run, { project, version }) {
    const refs = [];
    for (const name of await (0,_packages_js__WEBPACK_IMPORTED_MODULE_7__/* .matchingPackages */ .dr)(run.portal, project, run.options.package)) {
        const ref = { project, package: name, version };
        const stored = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)(await run.portal.listVersions(ref));
        if (stored?.some(({ name }) => name === version))
            refs.push(ref);
        else
            run.notes.notice(`${project}/${name} holds no version ${version}.`);
    }
    if (refs.length > 0)
        return refs;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`No package of ${project} that fits "${run.options.package}" holds the version ${version}.`, 'Check `group`, `project`, `package` and `version`.');
}
/** An approval is for the bytes that were analysed. A missing version is left for the move to report. */
async function checkBytes(run, ref, described, notes) {
    const source = await described?.open();
    if (source === undefined || !('file' in source))
        return { sha256: null };
    const sha256 = await run.files.sha256(source.file.path);
    const progress = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)(await run.portal.progress(ref));
    const settled = progress?.state === 'running' && !run.options.dryRun
        ? await (0,_analysis_wait_js__WEBPACK_IMPORTED_MODULE_3__/* .awaitAnalysis */ .xV)(run, ref, { sha256: null, previousTimestamp: null })
        : progress;
    if (settled && settled.sha256 !== sha256) {
        const message = `${source.file.shownAs} has the SHA-256 ${sha256}, but ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} holds ${settled.sha256 ?? 'no finished analysis'}.`;
        // In a dry run of a whole pipeline, the scan before this step has not stored the file.
        if (run.options.dryRun)
            notes.warn(`${message} A real run would be refused.`);
        else
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${message} So nothing is approved.`, 'Approve with the very file that was scanned, or scan this one first.');
    }
    return { sha256, shown: { file: source.file.shownAs, sha256 } };
}


/***/ }),

/***/ 7194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cZ: () => (/* binding */ namesOnOffer),
/* harmony export */   db: () => (/* binding */ isPackagePattern),
/* harmony export */   dr: () => (/* binding */ matchingPackages)
/* harmony export */ });
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8865);
/* harmony import */ var _core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9856);
/* harmony import */ var _render_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3112);



function isPackagePattern(name) {
    return /\{(name|dir)\}/.test(name);
}
/** `{name}` and `{dir}` stand for anything, so the default is every package of the project. */
async function matchingPackages(portal, project, pattern, held) {
    if (!isPackagePattern(pattern))
        return [pattern];
    return [...(0,_core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__/* .namesFitting */ .Ei)(pattern, held ?? (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_2__/* .orNull */ .Xd)(await portal.listPackages(project)) ?? []).keys()];
}
/** For a name that was not found, says which there are. `packages` is null where the project is missing too. */
async function namesOnOffer(portal, packages) {
    const [owner, names] = packages
        ? ['project has the packages', packages]
        : ['group has the projects', await portal.listProjects()];
    return names.length > 0 ? `The ${owner} ${(0,_render_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .listSome */ .XT)(names, 20, String)}.` : null;
}


/***/ }),

/***/ 4014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   Hi: () => (/* binding */ releaseDateOf),
/* harmony export */   J$: () => (/* binding */ moveApproval),
/* harmony export */   OP: () => (/* binding */ assertPromotable)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8865);
/* harmony import */ var _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1270);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1621);
/* harmony import */ var _core_versions_standing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5461);
/* harmony import */ var _render_units_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3647);
/* harmony import */ var _analysis_wait_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3151);







/** What the Portal records: the input, or else what was approved and a link to the run. */
function reasonOf({ reason, command }, job, secrets) {
    return (sha256, waivers) => {
        const facts = [
            sha256 && `SHA-256 ${sha256}`,
            waivers !== undefined && (0,_render_units_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(waivers, 'waiver'),
            job.url ?? `artifact-gate ${command}`,
        ];
        return secrets.redact(reason ?? facts.filter(Boolean).join(', ').slice(0, _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_REASON_LENGTH */ .hl));
    };
}
/** Brings a version into the state that `move` leads to. False when it had that state already. */
async function moveApproval(waiter, ref, request, notes) {
    const { portal } = waiter;
    const { move, sha256, dryRun } = request;
    const goal = _core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .APPROVAL_AFTER */ .nc[move];
    const standing = await portal.standing(ref);
    if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .isAbsent */ .W0)(standing)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} does not exist.`, 'Check `group`, `project`, `package` and `version`.');
    }
    const plan = (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .planApproval */ .lC)(standing.approval, move);
    if (plan === 'forbidden') {
        const message = `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is ${standing.approval}, so it cannot be ${goal}.`;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .describeMoves */ .oK)(standing.approval));
    }
    if (plan === 'already' &&
        move === 'approve' &&
        standing.isAutomatic &&
        !standing.released &&
        !request.marksReleased) {
        notes.warn(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} was approved by the Portal itself, which does not count as shipped. Scan it with \`mark-released\`.`);
        return false;
    }
    if (plan === 'already' || dryRun) {
        notes.notice(plan === 'already' ? `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is already ${goal}.` : `Would ${move} ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)}.`);
        return false;
    }
    const approved = move === 'approve' && sha256 !== undefined ? await (0,_analysis_wait_js__WEBPACK_IMPORTED_MODULE_4__/* .confirmOurs */ .eW)(waiter, ref, sha256) : null;
    const reason = request.reason(approved, request.waivers);
    const hasMoved = async () => (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref)).approval === goal;
    await portal.moveApproval(ref, move, reason, hasMoved).catch(async (error) => {
        // Another run may have made the same move just now.
        if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_) || !(await hasMoved()))
            throw error;
    });
    notes.notice(`${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_2__/* .describeRef */ .Ro)(ref)} is now ${goal}.`);
    return true;
}
/** For a person who turned the version down after its verdict was made. */
async function assertPromotable(portal, ref) {
    const standing = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref));
    if (!(0,_core_versions_standing_js__WEBPACK_IMPORTED_MODULE_3__/* .isWithdrawn */ .r4)(standing))
        return;
    const { message, remedy } = (0,_core_versions_approval_js__WEBPACK_IMPORTED_MODULE_1__/* .promotionProblem */ .l4)(standing.approval, true);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, remedy);
}
/** The date for a version that is marked as released without one. A re-run keeps the first run's. */
async function releaseDateOf({ portal, clock }, ref) {
    return (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_6__/* .required */ .mw)(await portal.standing(ref)).releaseDate ?? new Date(clock.now()).toISOString().replace(/\.\d+/, '');
}


/***/ })

};
;