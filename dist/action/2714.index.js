"use strict";
exports.id = 2714;
exports.ids = [2714];
exports.modules = {

/***/ 2714:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cleanUp: () => (/* binding */ cleanUp)
/* harmony export */ });
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8865);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1621);
/* harmony import */ var _core_versions_standing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5461);
/* harmony import */ var _inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4734);
/* harmony import */ var _item_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3496);
/* harmony import */ var _packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7194);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8570);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(278);
/* harmony import */ var _store_delete_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4654);









/** Deletes the previews of closed pull requests: the event's own, or else those of all. */
async function cleanUp(run) {
    const { event, forge, portal, options } = run;
    const check = new _inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .InputCheck */ .p(run);
    check.requirePortal();
    const project = check.project();
    if (event.pullRequest === null && forge === null) {
        check.add('`cleanup` asks GitHub which pull requests are closed. Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token, or name one in `pull-request`.');
    }
    check.finish();
    if (event.pullRequest?.closed === false) {
        throw new _run_js__WEBPACK_IMPORTED_MODULE_6__/* .Skip */ .MO({
            level: 'notice',
            message: `Pull request ${event.pullRequest.number} is open, so its preview stays.`,
        });
    }
    const isClosed = closedPullRequests(run);
    const items = [];
    for (const name of await (0,_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .matchingPackages */ .dr)(portal, project, options.package)) {
        for (const { name: version } of (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_8__/* .orNull */ .Xd)(await portal.listVersions({ project, package: name })) ?? []) {
            const number = (0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__/* .pullRequestOf */ ._n)(version);
            if (number === null || !(await isClosed(number)))
                continue;
            const ref = { project, package: name, version };
            const item = (0,_item_js__WEBPACK_IMPORTED_MODULE_3__/* .newItem */ .SZ)({ ...ref, verdict: options.dryRun ? 'skipped' : 'pass' }, {});
            items.push(await (0,_item_js__WEBPACK_IMPORTED_MODULE_3__/* .advance */ .np)(item, (_, notes) => deletePreview(run, ref, notes)));
        }
    }
    if (items.length === 0)
        run.notes.notice(`${project} holds no preview to delete.`);
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_5__/* .endingOf */ .z6)(items, options.dryRun ? 'skipped' : 'pass');
}
function closedPullRequests(run) {
    const { event, forge } = run;
    const answers = new Map();
    return async (number) => {
        if (event.pullRequest)
            return number === event.pullRequest.number;
        if (!answers.has(number)) {
            const pull = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_8__/* .orNull */ .Xd)(await forge?.pullRequests.get(number));
            if (!pull)
                run.notes.warn(`GitHub shows no pull request ${number}, so its preview stays. It needs \`pull-requests: read\`.`);
            answers.set(number, pull?.closed === true);
        }
        return answers.get(number) === true;
    };
}
async function deletePreview(run, ref, notes) {
    if (!(0,_core_versions_standing_js__WEBPACK_IMPORTED_MODULE_1__/* .isDisposable */ .Xm)(ref.version, (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_8__/* .orNull */ .Xd)(await run.portal.standing(ref))))
        notes.notice(`Kept ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRef */ .Ro)(ref)}: it is released or approved.`);
    else if (run.options.dryRun)
        notes.notice(`Would delete ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRef */ .Ro)(ref)}.`);
    else
        await (0,_store_delete_js__WEBPACK_IMPORTED_MODULE_7__/* .deleteVersion */ .C)(run, ref, 'closed', notes);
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


/***/ })

};
;