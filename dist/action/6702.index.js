"use strict";
exports.id = 6702;
exports.ids = [6702];
exports.modules = {

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitHub: () => (/* binding */ GitHub),
/* harmony export */   responseOf: () => (/* binding */ responseOf)
/* harmony export */ });
/* harmony import */ var _octokit_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5194);
/* harmony import */ var _octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6160);


/** The toolkit's client would add a method for each of GitHub's thousand routes, and 10 ms to each start. */
const GitHub = _octokit_core__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .E.plugin(_octokit_plugin_paginate_rest__WEBPACK_IMPORTED_MODULE_1__/* .paginateRest */ .ud);
/** As much of a `Response` as Octokit reads. To make a real one, Node first loads its whole `fetch`, in 30 ms. */
function responseOf(data, link) {
    const headers = new Map([
        ['content-type', 'application/json'],
        ['link', link],
    ]);
    return { status: 200, url: '', headers, text: () => Promise.resolve(JSON.stringify(data)) };
}


/***/ })

};
;