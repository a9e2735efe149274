export const id = 3997;
export const ids = [3997];
export const modules = {

/***/ 7012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mx: () => (/* binding */ maliciousFileFinding),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   iD: () => (/* binding */ newFinding)
/* harmony export */ });
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(299);

const ADVICE = {
    malware: 'Do not ship or run it. Remove it, and find out how it got into the build.',
    tampering: 'Check that the file is the one you meant to ship, and rebuild it from a trusted source.',
    secrets: 'Keep it out of the build. If it is a real credential, revoke it too.',
    vulnerabilities: 'Update or replace the affected package.',
    hardening: 'Rebuild the file with this protection, or update the package that it comes from.',
    licenses: 'Check the licence against your policy, or replace the package.',
    policy: 'Use another package or version.',
    unknown: 'Check that the name and version are the ones you meant, and review the package yourself.',
};
/** A finding before it is compared with a baseline, judged and placed. */
function newFinding(fields) {
    return {
        id: fields.id,
        assessment: fields.assessment,
        title: fields.title,
        advice: fields.advice ?? ADVICE[fields.assessment],
        url: fields.url ?? null,
        status: fields.status,
        severity: fields.severity ?? 'unknown',
        priority: fields.priority ?? null,
        effort: fields.effort ?? null,
        rules: fields.rules ?? [],
        path: fields.files?.[0]?.path ?? '',
        files: fields.files ?? [],
        lines: fields.lines ?? [],
        component: fields.component ?? null,
        via: fields.via ?? [],
        ...(fields.declaredOnly && { declaredOnly: true }),
        advisory: fields.advisory ?? null,
        fingerprint: fields.fingerprint ?? '',
        state: 'new',
        blocking: false,
        liftedBy: null,
        waiver: null,
        location: null,
    };
}
function fingerprintOf(key, occurrence) {
    return (0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(32, key, String(occurrence));
}
/** For a file that is classified as malicious while no rule says so. */
function maliciousFileFinding({ path, sha256 }) {
    return newFinding({
        id: 'malicious-file',
        assessment: 'malware',
        title: 'The service classifies this file as malicious.',
        status: 'fail',
        severity: 'high',
        priority: 0,
        files: [{ path, sha256 }],
    });
}


/***/ }),

/***/ 6056:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ namesPackage)
/* harmony export */ });
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);

/** Whatever their versions. `*` as the name stands for each package of the namespace, or without one, of the ecosystem. */
function namesPackage(named, own) {
    if (named.type !== own.type)
        return false;
    if (named.name !== '*')
        return (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(named) === (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(own);
    return named.namespace === '' || (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)({ ...own, name: '*' }) === (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(named);
}


/***/ })

};
