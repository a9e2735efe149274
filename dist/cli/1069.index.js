export const id = 1069;
export const ids = [1069];
export const modules = {

/***/ 1069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8865);
/* harmony import */ var _core_model_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5541);
/* harmony import */ var _core_options_read_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3108);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1621);
/* harmony import */ var _core_versions_releases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5751);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4734);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3496);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7194);
/* harmony import */ var _portal_views_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(5866);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8570);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(278);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(9873);













/** Analysis and judge, for a stored version, by the policy in the workspace. It changes nothing. */
async function explain(given) {
    const { options, inputs, portal } = given;
    const check = new _inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .InputCheck */ .p(given);
    check.requirePortal();
    check.add(...(0,_core_options_read_js__WEBPACK_IMPORTED_MODULE_2__/* .missingInputs */ .US)(inputs, 'package', 'version'));
    const named = { project: check.project(), package: options.package, version: options.version ?? '' };
    check.finish();
    const listing = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)(await portal.listVersions(named)) ?? [];
    const held = listing.map(({ name }) => name);
    const ref = { ...named, version: (0,_core_versions_releases_js__WEBPACK_IMPORTED_MODULE_4__/* .heldVersionOf */ .XK)(named.version, held) ?? (await refuse(given, named, held)) };
    if (options.dryRun)
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_9__/* .endingOf */ .z6)([], 'skipped');
    const event = await eventOf(given, ref.version, held);
    const run = { ...given, event, tag: options.tag ?? null, portal: (0,_portal_views_js__WEBPACK_IMPORTED_MODULE_8__/* .withoutRescans */ .G)(portal) };
    const policy = (0,_run_js__WEBPACK_IMPORTED_MODULE_10__/* .policyOf */ .US)({ ...run, event: _core_model_event_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_EVENT */ .jv });
    const past = (0,_run_js__WEBPACK_IMPORTED_MODULE_10__/* .pastOf */ .CM)(run, policy);
    const conclusion = await (0,_conclude_js__WEBPACK_IMPORTED_MODULE_11__.openConclusion)(run, past, policy(), [ref]);
    const item = (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .newItem */ .SZ)(ref, { ref, listing, sha256: null, submission: null, isFresh: false });
    const compared = await (0,_item_js__WEBPACK_IMPORTED_MODULE_6__/* .advance */ .np)(item, (_, notes) => past.baselines.find(ref, listing, notes));
    return conclusion.release([await conclusion.judge(compared, 0)]);
}
async function refuse({ portal }, ref, held) {
    const message = `${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRef */ .Ro)(ref)} is not in this group.`;
    if (held.length > 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, `The package holds ${held.join(', ')}.`);
    const packages = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)(await portal.listPackages(ref.project));
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(message, (await (0,_packages_js__WEBPACK_IMPORTED_MODULE_7__/* .namesOnOffer */ .cZ)(portal, packages)) ?? 'Check `group`.');
}
/** What the checkout is on says nothing of a stored version. A pull request's preview is judged against its base. */
async function eventOf({ event, forge, notes }, version, held) {
    const { repository, defaultBranch, isPublic } = event;
    const plain = { ..._core_model_event_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_EVENT */ .jv, repository, defaultBranch, isPublic };
    const number = (0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__/* .pullRequestOf */ ._n)(version);
    if (number === null)
        return plain;
    const pull = forge && (await notes.orWarn('Its base is unknown.', forge.pullRequests.get(number).then(_core_lookup_js__WEBPACK_IMPORTED_MODULE_12__/* .orNull */ .Xd)));
    if (pull)
        return { ...plain, commit: pull.headSha, base: { sha: pull.baseSha, branch: pull.baseBranch } };
    const branch = defaultBranch ?? ['main', 'master'].find((name) => held.includes((0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__/* .branchVersion */ .bM)(name))) ?? 'main';
    notes.notice(`${version} is judged as a pull request into \`${branch}\`.`);
    return { ...plain, base: { sha: '', branch } };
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
/* harmony import */ var _core_versions_naming_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8441);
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


/***/ })

};
