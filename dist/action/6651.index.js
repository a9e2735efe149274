"use strict";
exports.id = 6651;
exports.ids = [6651];
exports.modules = {

/***/ 9846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ SEARCH_BATCH_SIZE),
/* harmony export */   p: () => (/* binding */ chooseCommunityAccess)
/* harmony export */ });
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(418);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);


const INTELLIGENCE_URL = 'https://data.reversinglabs.com/api/oss/community/v2';
const FREE_URL = `${INTELLIGENCE_URL}/free`;
/** The most items in one search. A Portal on the free plan takes 5, and answers 413 to more. */
const SEARCH_BATCH_SIZE = { free: 5, intelligence: 50, portal: 50 };
const WAYS_IN = 'Give `community-token` (free), `community-user` with `community-password`, or `portal-url` with `token`.';
/** Community credentials win over the Portal's, which are often set for other commands. */
function chooseCommunityAccess(settings) {
    const { 'community-token': freeToken, 'community-user': user, 'community-password': password } = settings;
    const { 'community-url': url, 'portal-url': portalUrl, token } = settings;
    const base = (fallback) => (url ? address('community-url', url, _addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .parseServiceUrl */ .iO) : fallback);
    if (freeToken && (user || password)) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('There are credentials for two tiers of the Community catalogue.', 'Keep either `community-token`, or `community-user` with `community-password`.');
    }
    if (freeToken)
        return { kind: 'free', url: base(FREE_URL), token: freeToken };
    if (user?.includes(':'))
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-user` cannot hold a colon.', 'Give the user name alone.');
    if (user && password)
        return { kind: 'intelligence', url: base(INTELLIGENCE_URL), user, password };
    if (user)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-user` is set without `community-password`.', 'Set both.');
    if (password)
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-password` is set without `community-user`.', 'Set both.');
    if (url) {
        throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('`community-url` is set without a Community credential, and the Portal token is never sent there.', 'Give `community-token`, or `community-user` with `community-password`; or leave `community-url` out.');
    }
    if (portalUrl && token) {
        const portal = address('portal-url', portalUrl, _addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePortalUrl */ .TQ);
        return { kind: 'portal', url: `${portal}${_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .PORTAL_API_PATH */ ._x}/community`, token };
    }
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue('There is no credential for the Community catalogue.', WAYS_IN);
}
function address(setting, text, parse) {
    try {
        return parse(text);
    }
    catch (error) {
        throw error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue ? new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GateError */ .ue(`\`${setting}\` ${error.message}.`, 'Correct it.') : error;
    }
}


/***/ }),

/***/ 6651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CommunityApi: () => (/* binding */ CommunityApi)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/core/options/community-access.ts
var community_access = __webpack_require__(9846);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/secrets.ts
var core_secrets = __webpack_require__(8198);
// EXTERNAL MODULE: ./src/formats/wire.ts
var wire = __webpack_require__(8807);
// EXTERNAL MODULE: ./src/system/http-body.ts
var http_body = __webpack_require__(6818);
// EXTERNAL MODULE: ./src/system/http.ts
var http = __webpack_require__(3757);
// EXTERNAL MODULE: ./src/system/rate-limiter.ts
var rate_limiter = __webpack_require__(8422);
;// CONCATENATED MODULE: ./src/service/community/refusals.ts
const CREDENTIAL_REMEDIES = {
    free: 'It may have expired or been revoked. Make a new token in the Community account, and update `community-token`.',
    intelligence: 'Check `community-user` and `community-password`.',
    portal: 'It may have expired or been revoked. Make a new one under User Settings in the Portal, and update `token`.',
};
function explainCommunityRefusal(kind, status) {
    const address = kind === 'portal' ? '`portal-url`' : '`community-url`';
    const byStatus = {
        400: { cause: 'The catalogue refused the request', remedy: 'Correct the package URL or the filter that it names.' },
        401: { cause: 'The catalogue did not accept the credential', remedy: CREDENTIAL_REMEDIES[kind] },
        402: {
            cause: 'The Community quota for this month is used up',
            remedy: 'Wait for the next calendar month, or use an account with a larger quota.',
        },
        403: {
            cause: 'The account may not use this part of the catalogue',
            remedy: `Check that the credential belongs to the tier at ${address}.`,
        },
        404: {
            cause: 'The catalogue has nothing at that address',
            remedy: `Check the package's name and version, and ${address}.`,
            reason: 'absent',
        },
        413: { cause: 'The search holds more items than the tier allows', remedy: 'Ask for fewer at once.' },
    };
    return byStatus[status] ?? { cause: 'The catalogue refused the request', remedy: '' };
}

// EXTERNAL MODULE: ./src/service/portal/api.ts
var api = __webpack_require__(5710);
// EXTERNAL MODULE: ./src/service/portal/refusals.ts
var refusals = __webpack_require__(1669);
;// CONCATENATED MODULE: ./src/service/community/api.ts












/** A 429 can stand for a spent monthly quota, so only a few are waited for. */
const RATE_LIMIT_WAITS = 3;
const SearchError = dist/* pipe */.FsL(dist/* object */.Ikc({ uuid: wire/* Text */.EY, error: dist/* nullish */.cl6(dist/* object */.Ikc({ code: wire/* Count */.y_, info: wire/* Text */.EY }), {}) }), dist/* transform */.pdi(({ uuid, error }) => ({ uuid, ...error })));
/** The four routes of the Community catalogue. Each caller brings a schema for the part that it reads. */
class CommunityApi {
    access;
    batchSize;
    http;
    authorization;
    constructor(access, network, secrets, 
    /** Through the Portal, a look-up counts against the limit of the same token. */
    portalLimiter = new rate_limiter/* RateLimiter */.v(network.clock, api/* PORTAL_LIMITS */.Wc)) {
        this.access = access;
        const basic = access.kind === 'intelligence';
        const credential = basic ? (0,core_secrets/* btoaUtf8 */.Qr)(`${access.user}:${access.password}`) : access.token;
        if (basic)
            secrets.add(access.password);
        secrets.add(credential);
        this.authorization = `${basic ? 'Basic' : 'Bearer'} ${credential}`;
        this.batchSize = community_access/* SEARCH_BATCH_SIZE */.C[access.kind];
        this.http = new http/* Http */.lw(network, {
            name: 'the Community catalogue',
            limiter: access.kind === 'portal' ? portalLimiter : new rate_limiter/* RateLimiter */.v(network.clock),
            attempts: 5,
            rateLimitWaits: RATE_LIMIT_WAITS,
            addressedBy: access.kind === 'portal' ? 'portal-url' : 'community-url',
            isOwnError: refusals/* isPortalError */.t,
            explain: ({ status }) => explainCommunityRefusal(access.kind, status),
        });
    }
    /** One request, with `schema` for each package. More queries than the tier takes are a `Refusal` with status 413. */
    async search(queries, schema, page = {}) {
        const found = dist/* object */.Ikc({ uuid: wire/* Text */.EY, package: schema });
        const answer = dist/* pipe */.FsL(dist/* looseObject */._H3({}), dist/* check */.z6Y((body) => 'packages' in body || 'errors' in body), dist/* transform */.pdi((body) => body), dist/* object */.Ikc({ packages: (0,wire/* listOf */.c3)(found), errors: (0,wire/* listOf */.c3)(SearchError) }));
        return this.request('search the Community catalogue', 'find/packages', page, withoutWrapper, answer, queries);
    }
    /** The search in batches of the tier's size, halved from the first 413 on. */
    async searchAll(queries, schema, page = {}) {
        const all = { packages: [], errors: [] };
        for (let done = 0, size = this.batchSize; done < queries.length;) {
            const batch = queries.slice(done, done + size);
            try {
                const { packages, errors } = await this.search(batch, schema, page);
                all.packages.push(...packages);
                all.errors.push(...errors);
                done += batch.length;
            }
            catch (error) {
                if (!(0,errors/* isRefusal */.vu)(error, 413) || batch.length === 1)
                    throw error;
                size = Math.ceil(batch.length / 2);
            }
        }
        return all;
    }
    /** `schema` reads the report, `{ info, metadata }`. Without a version in `purl`, it is the latest one's. */
    async versionReport(purl, schema, query = {}) {
        const purpose = `read the Community report of ${(0,model_purl/* formatPurl */.dd)(purl)}`;
        return this.request(purpose, `report/version/${purlPath(purl)}`, query, reportOf, schema);
    }
    /** `schema` reads the package. */
    async packageDetails(purl, schema, query = {}) {
        const purpose = `look up ${(0,model_purl/* formatPurl */.dd)(purl)} in the Community catalogue`;
        return this.request(purpose, `report/package/${purlPath(purl)}`, query, (body) => member(body, 'package'), schema);
    }
    /** `schema` reads the account. This costs no quota. */
    account(schema) {
        return this.request('read the Community account', 'user/account', {}, (body) => member(body, 'account'), schema);
    }
    async request(purpose, path, query, unwrap, schema, json) {
        const url = `${this.access.url}/${path}${(0,api/* queryString */._L)(query)}`;
        const headers = { authorization: this.authorization, accept: 'application/json' };
        const post = { headers: { ...headers, 'content-type': 'application/json' }, body: JSON.stringify(json) };
        try {
            return await this.http.send(json === undefined ? { purpose, url, method: 'GET', headers } : { purpose, url, method: 'POST', ...post }, (answer) => (0,http_body/* readJson */.Vh)(answer, dist/* pipe */.FsL(dist/* unknown */.L5J(), dist/* transform */.pdi(unwrap), schema)));
        }
        catch (error) {
            if (!(0,errors/* isRefusal */.vu)(error, 429))
                throw error;
            const remedy = 'The monthly quota may be used up: see `artifact-gate community account`. If not, run again later.';
            throw new errors/* Refusal */.P_(429, error.detail, error.message, remedy);
        }
    }
}
function isRecord(value) {
    return typeof value === 'object' && value !== null;
}
/** Some editions wrap an answer in `community`, and some do not. */
function withoutWrapper(body) {
    return isRecord(body) && isRecord(body.community) ? body.community : body;
}
function member(body, name) {
    const inner = withoutWrapper(body);
    return isRecord(inner) ? inner[name] : undefined;
}
/** Older editions have `metadata` beside the report, not in it. */
function reportOf(body) {
    const report = member(body, 'report');
    return isRecord(report) ? { ...report, metadata: report.metadata ?? member(body, 'metadata') } : report;
}
/** As the vendor's SDK writes it: each part encoded, but for the `@` of an npm scope. Qualifiers have no place here. */
function purlPath(purl) {
    const parts = [purl.type, ...(purl.namespace === '' ? [] : purl.namespace.split('/')), purl.name];
    // A URL parser would collapse these, and ask another route.
    if (parts.some((part) => /^\.{0,2}$/.test(part))) {
        throw new errors/* GateError */.ue(`${(0,model_purl/* formatPurl */.dd)(purl)} names no package.`, 'Correct the package URL.');
    }
    const path = parts.map((part) => encodeURIComponent(part).replace(/^%40/, '@')).join('/');
    return `pkg:${path}${purl.version && `@${encodeURIComponent(purl.version)}`}`;
}


/***/ })

};
;