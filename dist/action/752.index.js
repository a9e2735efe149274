"use strict";
exports.id = 752;
exports.ids = [752];
exports.modules = {

/***/ 5011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ parseDecorated),
/* harmony export */   h: () => (/* binding */ undecorated)
/* harmony export */ });
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);
/* harmony import */ var _npm_source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7804);


// What tools that write SBOMs leave on a package's name and version.
/** pnpm's peers, as in `2.3.4_host@7.0.0` and `2.3.4(host@7.0.0)`. No version of npm has either mark. */
const PEERS = /^(\d+\.\d+\.\d+[a-z\d.+-]*)[_(].*/is;
const PEERS_IN_PURL = /^(pkg:npm\/(?:[^/@]+\/|@[^/]+\/)?[^/@]+@\d+\.\d+\.\d+[a-z\d.+-]*)(?:[_(]|%28)[^?#]*/i;
const GEM_PLATFORM = /-(java|jruby|universal|(x86|x64|arm|aarch|i[3-6]86|mingw|mswin)[\w.]*)(-.*)?$/;
/** An unencoded `@` among the peers would be read as the start of the version. */
function parseDecorated(text) {
    return (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(text.replace(PEERS_IN_PURL, '$1'));
}
/** The package as its registry knows it. */
function undecorated(purl, fullName) {
    const { type, name, version } = purl;
    if (type === 'pypi')
        return { purl: { ...purl, name: name.replace(/\[.*/s, '') }, origin: 'registry' };
    if (type === 'gem')
        return { purl: { ...purl, version: version.replace(GEM_PLATFORM, '') }, origin: 'registry' };
    if (type !== 'npm')
        return { purl, origin: 'registry' };
    // Yarn's version for a workspace.
    if (version === '0.0.0-use.local')
        return { purl, origin: 'local' };
    const target = (0,_npm_source_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveAlias */ .Zg)(fullName, version.replace(PEERS, '$1'));
    const origin = (0,_npm_source_js__WEBPACK_IMPORTED_MODULE_1__/* .originOfRange */ .FT)(target.requirement);
    // What stands in the version's place is an address then, which can hold a credential.
    return { purl: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .purlOf */ .VA)(type, target.name, origin === 'registry' ? target.requirement : ''), origin };
}


/***/ }),

/***/ 5845:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ Holdings)
/* harmony export */ });
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9162);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6144);


/** What a base holds, so that a change is not blamed for it. */
class Holdings {
    scopeCounts;
    /** True for what is held for development alone. */
    scopes = new Map();
    /** With `scopeCounts`, a package was let in on easier terms for development, and is new once it runs. */
    constructor(scopeCounts) {
        this.scopeCounts = scopeCounts;
    }
    add(held) {
        const key = keyOf(held);
        this.scopes.set(key, held.isDevelopment && (this.scopes.get(key) ?? true));
    }
    has(held) {
        const wasForDevelopment = this.scopes.get(keyOf(held));
        return wasForDevelopment !== undefined && !(this.scopeCounts && wasForDevelopment && !held.isDevelopment);
    }
}
function keyOf({ ecosystem, name, version, source }) {
    const exact = (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .exactVersion */ .y)(ecosystem, version);
    return `${ecosystem}\n${(0,_lock_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .R)(ecosystem, name)}\n${exact === null ? version : (0,_versions_js__WEBPACK_IMPORTED_MODULE_0__/* .versionKey */ ._5)(ecosystem, exact)}\n${source}`;
}


/***/ }),

/***/ 9162:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ newPackage),
/* harmony export */   R: () => (/* binding */ nameKey)
/* harmony export */ });
function newPackage(fields) {
    const { name, version, statedVersion, origin = 'registry', source = '', place, isDevelopment, requests } = fields;
    // One shape for all, which is quicker to build and to read.
    return { name, version, statedVersion, origin, source, place, dependencies: [], isDevelopment, requests };
}
/** Equal for the spellings that a registry takes for one package. npm holds both `JSONStream` and `jsonstream`. */
function nameKey(ecosystem, name) {
    if (ecosystem === 'pypi')
        return name.toLowerCase().replace(/[-_.]+/g, '-');
    return ['npm', 'gem', 'maven'].includes(ecosystem) ? name : name.toLowerCase();
}


/***/ }),

/***/ 7804:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E2: () => (/* binding */ fetchedFrom),
/* harmony export */   FT: () => (/* binding */ originOfRange),
/* harmony export */   Zg: () => (/* binding */ resolveAlias),
/* harmony export */   wm: () => (/* binding */ splitAtVersion)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);

const ARCHIVE = /\.(tgz|tar|tar\.gz)([#?:(_].*)?$/i;
const PUBLIC_REGISTRY = /^https?:\/\/registry\.(npmjs\.(org|com)|yarnpkg\.com)\//;
/** Registries keep a version at `name/-/name-1.0.0.tgz`. */
const REGISTRY_FILE = /\/((?:@[^/]+\/)?([^/]+))\/-\/(?:@[^/]+\/)?\2-(\d+\.\d+\.\d+[\w.+-]*)\.tgz$/;
const MAX_ADDRESS_LENGTH = 2000;
/** Splits `name@version`, where the name may start with a scope's `@`. */
function splitAtVersion(descriptor) {
    const at = descriptor.indexOf('@', 1);
    return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}
/** Sees through `"alias": "npm:name@range"`. */
function resolveAlias(name, range) {
    if (range.startsWith('catalog:'))
        return { name, requirement: '' };
    if (!range.startsWith('npm:'))
        return { name, requirement: range };
    const target = range.slice('npm:'.length);
    const [realName, realRange] = splitAtVersion(target);
    if (realRange)
        return { name: realName, requirement: realRange };
    return /^[@a-z]/i.test(target) ? { name: target, requirement: '*' } : { name, requirement: target };
}
/** `range` is whatever can stand after a name in a package.json. */
function originOfRange(range) {
    if (/^(workspace|link|portal|root):/.test(range))
        return 'local';
    if (/^(file:|\.{0,2}\/|~\/)/.test(range))
        return ARCHIVE.test(range) ? 'elsewhere' : 'local';
    return /^(npm|catalog|jsr):/.test(range) || !/[:/]/.test(range) ? 'registry' : 'elsewhere';
}
/**
 * What is installed for an entry, given its address and a range that asks for it. The address counts, since a package
 * manager fetches it whatever the entry is called. Its host says nothing: any host can be a mirror.
 */
function fetchedFrom({ name, version }, address, range) {
    const asked = range === undefined ? undefined : originOfRange(range);
    if (!/^https?:/.test(address)) {
        // npm leaves out the address of the configured registry, or gives it from that registry's root.
        const origin = address === '' || /^[^:]*\/-\//.test(address) ? (asked ?? 'registry') : originOfRange(address);
        return { name, version, origin, source: origin === 'elsewhere' ? address || (range ?? '') : '' };
    }
    const path = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(address.slice(0, MAX_ADDRESS_LENGTH).replace(/[?#].*/s, ''));
    const [, fileName, , fileVersion] = REGISTRY_FILE.exec(path) ?? [];
    const isAskedByAddress = asked === 'elsewhere' && !PUBLIC_REGISTRY.test(address);
    if (fileName && fileVersion && !isAskedByAddress) {
        const isAtOdds = fileName === name && /^\d/.test(version) && version.replace(/\+.*/s, '') !== fileVersion.replace(/\+.*/s, '');
        return {
            name: fileName,
            version: fileVersion,
            origin: 'registry',
            source: '',
            ...(isAtOdds && { statedVersion: version }),
        };
    }
    if (asked === 'elsewhere' || version === '')
        return { name, version, origin: 'elsewhere', source: address };
    const fits = path.includes(name.slice(name.indexOf('/') + 1)) && path.includes(version.replace(/\+.*/s, ''));
    if (fits)
        return { name, version, origin: 'registry', source: '' };
    return { name, version, origin: asked === 'registry' ? 'registry' : 'elsewhere', source: address };
}


/***/ }),

/***/ 1683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wd: () => (/* binding */ NO_RULES),
/* harmony export */   cF: () => (/* binding */ DEVELOPMENT_LEVELS),
/* harmony export */   og: () => (/* binding */ ownRules)
/* harmony export */ });
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _findings_blank_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7012);
/* harmony import */ var _gate_package_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6056);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3172);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6144);





const DEVELOPMENT_LEVELS = ['all', 'malware'];
const NO_RULES = { minAgeHours: 0, deny: [], development: 'all' };
const HOUR_MS = 3_600_000;
function formatAge(hours) {
    return hours % 24 === 0 ? `${hours / 24}d` : `${hours}h`;
}
/** Gives what the policy itself holds against a package, whatever the catalogue's verdict. */
function ownRules({ minAgeHours, deny }, now) {
    const denied = deny.flatMap((text) => (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePurl */ .$l)(text) ?? []);
    return ({ dependency: { component }, listing }) => {
        const own = denied.length > 0 ? (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePurl */ .$l)(component.purl) : null;
        const isDenied = (named) => own !== null &&
            (0,_gate_package_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .namesPackage */ .L)(named, own) &&
            (named.version === '' || (0,_versions_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameVersion */ .p)(own.type, named.version, own.version));
        const youth = minAgeHours > 0 ? whyTooNew(listing, minAgeHours, now) : null;
        const drafts = [
            denied.some(isDenied) && {
                ...{ id: 'denied', title: "The policy's `deny` lists this package." },
                advice: 'Remove it, or use another package in its place.',
            },
            youth !== null && { id: 'too-new', title: youth, advice: 'Wait, or use an older version.' },
        ];
        return drafts.flatMap((draft) => draft ? (0,_findings_blank_js__WEBPACK_IMPORTED_MODULE_1__/* .newFinding */ .iD)({ ...draft, assessment: 'policy', status: 'fail', component }) : []);
    };
}
function whyTooNew({ absent, published, isPackageKnown }, minAgeHours, now) {
    const rule = `\`min-age\` (${formatAge(minAgeHours)})`;
    if (absent !== null)
        return isPackageKnown
            ? `The catalogue knows the package but not this version, so it may be younger than ${rule}.`
            : null;
    if (published === null)
        return `The catalogue has no date for this version, so it may be younger than ${rule}.`;
    const end = published + minAgeHours * HOUR_MS;
    // Rounded up, so that it no longer blocks at the time that is shown.
    const shown = new Date(Math.ceil(end / 60_000) * 60_000).toISOString();
    const until = `${shown.slice(0, 10)} at ${shown.slice(11, 16)} UTC`;
    return now < end
        ? `This version was published on ${(0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .dayOf */ .kb)(published)}, and is younger than ${rule} until ${until}.`
        : null;
}


/***/ }),

/***/ 2331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CJ: () => (/* binding */ heldAs),
/* harmony export */   lC: () => (/* binding */ toDependencies),
/* harmony export */   m4: () => (/* binding */ withoutBaseline),
/* harmony export */   zs: () => (/* binding */ COVERED_ECOSYSTEMS)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1128);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _decoration_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5011);
/* harmony import */ var _holdings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5845);
/* harmony import */ var _lock_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9162);
/* harmony import */ var _versions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6144);







const COVERED_ECOSYSTEMS = ['npm', 'pypi', 'gem', 'nuget', 'vsx', 'psgallery', 'maven', 'clawhub'];
const LOCK_FILE = /(^|[/.-])(lock(file)?|shrinkwrap)(\.\w+)?$/i;
/** Null for the repository's own code. */
function heldAs(named) {
    return toCandidate(named)[0]?.held ?? null;
}
function withoutBaseline(named, baseline, scopeCounts = false) {
    const holdings = new _holdings_js__WEBPACK_IMPORTED_MODULE_2__/* .Holdings */ .R(scopeCounts);
    for (const { held } of baseline.flatMap(toCandidate))
        holdings.add(held);
    return named.filter((each) => toCandidate(each).some(({ held }) => !holdings.has(held)));
}
/** Each question once. The catalogue may know only one spelling of a version, so each is a question of its own. */
function toDependencies(named) {
    const candidates = named.flatMap(toCandidate);
    const locked = (0,_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(candidates.filter(({ isExact, named }) => isExact && LOCK_FILE.test(named.manifest ?? '')), ({ purl }) => purl && (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(purl));
    const chosen = new Map();
    for (const { held, purl, isExact, ...dependency } of candidates) {
        const pins = (!isExact && purl && locked.get((0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(purl))) || [];
        if (pins.some((pinned) => resolves(pinned.named, dependency.named)))
            continue;
        const { ecosystem, name, version, source, isDevelopment } = held;
        const asked = ecosystem === 'nuget' ? (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .publishedVersion */ .xJ)(ecosystem, version).toLowerCase() : version;
        const key = [ecosystem, (0,_lock_js__WEBPACK_IMPORTED_MODULE_5__/* .nameKey */ .R)(ecosystem, name), asked, source].join('\n');
        const known = chosen.get(key);
        if (!known || (known.named.isDevelopment && !isDevelopment))
            chosen.set(key, dependency);
    }
    return [...chosen.values()];
}
function toCandidate(named) {
    const { purl: text, name, version: stated, isDevelopment = false } = named;
    if (named.origin === 'local')
        return [];
    const parsed = (0,_decoration_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDecorated */ .f)(text);
    if (parsed === null) {
        const component = { name: name || text, version: stated, purl: '' };
        const query = text === '' ? 'It has no package URL to look it up by.' : 'Its package URL is malformed.';
        const held = { ecosystem: '', name: component.name, version: stated, source: '', isDevelopment };
        return [{ held, component, named, query, isCovered: true, purl: null, isExact: false }];
    }
    const spelled = parsed.version || (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visible */ .R)(stated);
    const plain = (0,_decoration_js__WEBPACK_IMPORTED_MODULE_1__/* .undecorated */ .h)({ ...parsed, version: spelled }, (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .displayName */ .QC)(parsed));
    if (plain.origin === 'local' && named.origin === undefined)
        return [];
    const isElsewhere = named.origin === 'elsewhere' || plain.origin === 'elsewhere';
    const exact = (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .exactVersion */ .y)(parsed.type, plain.purl.version);
    const purl = { ...plain.purl, version: exact ?? '', qualifiers: {} };
    const component = { name: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .displayName */ .QC)(purl), version: exact ?? plain.purl.version, purl: (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .formatPurl */ .dd)(purl) };
    const source = isElsewhere ? named.source || spelled || 'elsewhere' : '';
    const isCovered = COVERED_ECOSYSTEMS.includes(purl.type);
    return [
        {
            held: { ecosystem: purl.type, name: component.name, version: component.version, source, isDevelopment },
            ...{ component, named, isCovered, purl, isExact: exact !== null },
            query: !isCovered
                ? `The catalogue does not cover the ecosystem ${purl.type}.`
                : isElsewhere
                    ? 'It is fetched from a git repository or an archive, and the catalogue judges only what a registry has published.'
                    : queryFor(purl),
        },
    ];
}
function queryFor(purl) {
    const { type, name, version } = purl;
    if (version === '')
        return 'No exact version is named, so there is none to judge.';
    // The package URL specification writes PyPI's underscores as hyphens.
    return { ...purl, name: type === 'pypi' ? name.replaceAll('_', '-') : name, version: (0,_versions_js__WEBPACK_IMPORTED_MODULE_3__/* .publishedVersion */ .xJ)(type, version) };
}
/** GitHub lists a package twice: as the manifest's range, and as the version in the lock file beside or above it. */
function resolves({ manifest: lockFile = '' }, { manifest = '' }) {
    return manifest.startsWith(lockFile.slice(0, lockFile.lastIndexOf('/') + 1)) && !LOCK_FILE.test(manifest);
}


/***/ }),

/***/ 6144:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _5: () => (/* binding */ versionKey),
/* harmony export */   p: () => (/* binding */ isSameVersion),
/* harmony export */   xJ: () => (/* binding */ publishedVersion),
/* harmony export */   y: () => (/* binding */ exactVersion)
/* harmony export */ });
// How each ecosystem spells a version. Two spellings are equal only where the registry cannot hold both.
const NUGET_FEEDS = ['nuget', 'psgallery'];
/** Words that stand in a version's place. */
const PLACEHOLDER = /^(latest(\.\w+)?|release|unknown|unspecified|noassertion|none)$/i;
const WILDCARD = /(^|\.)x(\.|$)|\+$/i;
/** The one version that the text names, as in `1.2.3`, `== 1.2.3` or `[1.2.3]`. Null for a range or a tag. */
function exactVersion(ecosystem, text) {
    const version = text.trim().replace(/^=+\s*|^\[(.*)\]$/, '$1');
    // To npm, `1.2` is a range.
    if (ecosystem === 'npm')
        return /^v?(\d+\.\d+\.\d+(?:[-+][\w.+-]+)?)$/.exec(version)?.[1] ?? null;
    const start = ecosystem === 'maven' ? /^\w/ : /^v?\d/i;
    const isExact = start.test(version) && /^[\w.+!-]+$/.test(version);
    return isExact && !WILDCARD.test(version) && !PLACEHOLDER.test(version) ? version : null;
}
/** The spelling to ask the catalogue for. NuGet publishes `1.0` and `1.0.0.0` as `1.0.0`. */
function publishedVersion(ecosystem, version) {
    if (ecosystem !== 'nuget')
        return version;
    const [, release, label = ''] = /^(\d+(?:\.\d+){0,3})(-[^+]+)?(?:\+.*)?$/.exec(version) ?? [];
    if (release === undefined)
        return version;
    const [major, minor = '0', patch = '0', revision = '0'] = release.split('.').map(withoutLeadingZeros);
    return [major, minor, patch, ...(revision === '0' ? [] : [revision])].join('.') + label;
}
/** Equal for the spellings of one version. */
function versionKey(ecosystem, version) {
    if (NUGET_FEEDS.includes(ecosystem))
        return publishedVersion('nuget', version).toLowerCase();
    return ecosystem === 'pypi' ? pythonKey(version) : version;
}
function isSameVersion(ecosystem, a, b) {
    return versionKey(ecosystem, a) === versionKey(ecosystem, b);
}
const PYTHON_WORDS = {
    alpha: 'a',
    beta: 'b',
    c: 'rc',
    pre: 'rc',
    preview: 'rc',
    r: 'post',
    rev: 'post',
};
/** After PEP 440: `v1.0.0-RC.1` is `1rc1`. */
function pythonKey(version) {
    // Most are plain numbers, and a lock file has thousands.
    if (/^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){0,3}$/.test(version))
        return version.replace(/(?:\.0)+$/, '');
    const [, release, suffix = '', local = ''] = /^v?((?:\d+!)?\d+(?:\.\d+)*)([^+]*)(.*)$/.exec(version.toLowerCase()) ?? [];
    if (release === undefined)
        return version;
    const numbers = release.split('.').map(withoutLeadingZeros);
    while (numbers.length > 1 && numbers.at(-1) === '0')
        numbers.pop();
    const marks = suffix
        .replace(/^-(?=\d)/, 'post')
        .replace(/[-_.]?([a-z]+)[-_.]?(\d*)/g, (_, word, number) => {
        return `${PYTHON_WORDS[word] ?? word}${withoutLeadingZeros(number || '0')}`;
    });
    return numbers.join('.') + marks + local;
}
function withoutLeadingZeros(number) {
    return number.replace(/^0+(?=\d)/, '');
}


/***/ }),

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


/***/ }),

/***/ 752:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parsePolicyFile: () => (/* binding */ parsePolicyFile)
});

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/core/gate/fail-on.ts
var fail_on = __webpack_require__(9281);
// EXTERNAL MODULE: ./src/core/gate/fix-by.ts
var fix_by = __webpack_require__(7412);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/dependencies/own-rules.ts
var own_rules = __webpack_require__(1683);
// EXTERNAL MODULE: ./src/core/dependencies/selection.ts
var selection = __webpack_require__(2331);
// EXTERNAL MODULE: ./src/core/dependencies/versions.ts
var versions = __webpack_require__(6144);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/options/parsers.ts
var parsers = __webpack_require__(9306);
// EXTERNAL MODULE: ./src/core/options/typing.ts
var typing = __webpack_require__(8535);
// EXTERNAL MODULE: ./src/formats/wire.ts
var wire = __webpack_require__(8807);
;// CONCATENATED MODULE: ./src/formats/policy-fields.ts





// The kinds of value that the policy file's keys take.
const MAX_FIELD_LENGTH = 4096;
function withHyphens(parse) {
    return (text) => parse(text.replace(/\p{Pd}/gu, '-'));
}
/** A mistake in one entry of a list or mapping, which has a line of its own. */
class EntryMistake extends errors/* GateError */.ue {
    key;
    constructor(key, message) {
        super(message);
        this.key = key;
    }
}
function inEntry(key, parse) {
    try {
        return parse();
    }
    catch (error) {
        throw error instanceof errors/* GateError */.ue ? new EntryMistake(key, error.message) : error;
    }
}
function parsedBy(parse) {
    return dist/* rawTransform */.NTK(({ dataset: { value }, addIssue, NEVER }) => {
        try {
            return parse(value);
        }
        catch (error) {
            if (!(error instanceof errors/* GateError */.ue))
                throw error;
            const entry = error instanceof EntryMistake && error;
            const message = (0,wire/* shortened */.vI)(error.message);
            addIssue(entry
                ? { message, path: [{ type: 'unknown', origin: 'value', input: value, key: entry.key, value }] }
                : { message });
            return NEVER;
        }
    });
}
function filled(parse, { takes, fit = (0,parsers/* textUpTo */.qx)(MAX_FIELD_LENGTH) } = {}) {
    const advice = takes ? `It takes ${takes}` : 'A value that starts with `#` needs quotes around it';
    return (typed) => {
        const text = (0,typing/* unquoted */.qZ)(typed);
        if (text === '')
            throw new errors/* GateError */.ue(`is empty. ${advice}`);
        return parse(fit(text));
    };
}
function field(about, parse, form = {}) {
    return dist/* pipe */.FsL(dist/* string */.YjP(`must be ${form.takes ?? 'text'}`), dist/* description */.h_(about), parsedBy(filled(parse, form)));
}
/** One id, or a list of them. */
function ids(about, parse) {
    const one = filled(parse);
    return dist/* pipe */.FsL(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())], 'must be an id or a list of ids'), dist/* description */.h_(about), parsedBy((given) => {
        if (typeof given === 'string')
            return [one(given)];
        if (given.length === 0)
            throw new errors/* GateError */.ue('is an empty list');
        return given.map((id, index) => inEntry(index, () => one(id)));
    }));
}
function flag(about) {
    return dist/* pipe */.FsL(dist/* union */.KCZ([dist/* boolean */.zMY(), dist/* string */.YjP()], 'must be true or false'), dist/* description */.h_(about), parsedBy((value) => (0,parsers/* boolean */.zM)((0,typing/* unquoted */.qZ)(`${value}`))));
}
function matching(pattern, problem) {
    return (text) => {
        if (!pattern.test(text))
            throw new errors/* GateError */.ue(problem);
        return text;
    };
}

;// CONCATENATED MODULE: ./src/formats/policy-schema.ts















/** The glob library takes cubic time for nested ones. */
const MAX_GLOB_GROUPS = 50;
const MAX_LABEL_LENGTH = 200;
const sha256 = (text) => matching(/^[0-9a-f]{64}$/, 'is not 64 hexadecimal digits')(text.toLowerCase().replace(/^sha256:/, ''));
const policy_schema_purl = (text) => {
    if ((0,purl/* parsePurl */.$l)(text) === null)
        throw new errors/* GateError */.ue('is no package URL such as pkg:npm/left-pad@1.3.0');
    return text;
};
const glob = (text) => {
    if (text.split(/[({]/).length > MAX_GLOB_GROUPS + 1)
        throw new errors/* GateError */.ue(`has over ${MAX_GLOB_GROUPS} groups in brackets`);
    if (!/\p{Cc}/u.test(text))
        return text;
    throw new errors/* GateError */.ue('has a line break or a control character. Give one path, in single quotes if it has backslashes');
};
const justification = (text) => (0,parsers/* oneOf */.yL)(finding/* JUSTIFICATIONS */.Ii)(text.replace(/[\s\p{Pd}]+/gu, '_'));
const label = (text) => (0,parsers/* textUpTo */.qx)(MAX_LABEL_LENGTH)(text.replace(/\s+/g, ' '));
const FAIL_ON_FORM = `fail or warning, and overrides such as ${(0,fail_on/* overrideForm */.rc)('vulnerabilities')}`;
function levels(given) {
    const items = [given].flat().map(typing/* unquoted */.qZ);
    if (Array.isArray(given))
        items.forEach((item, index) => inEntry(index, () => (0,fail_on/* parseFailOn */.XV)(item)));
    return (0,fail_on/* parseFailOn */.XV)(items.join());
}
const Deadlines = dist/* record */.g1P(dist/* string */.YjP(), dist/* string */.YjP());
function deadlines(given) {
    const textOf = (part) => typeof part === 'string'
        ? part
        : Object.entries(part)
            .map((pair) => pair.join('='))
            .join('\n');
    if (typeof given === 'string')
        return (0,fix_by/* parseFixBy */.aH)(given);
    const entries = Array.isArray(given)
        ? given.map((part, index) => [index, textOf(part)])
        : Object.entries(given).map(([name, day]) => [name, `${name}=${day}`]);
    for (const [key, text] of entries)
        inEntry(key, () => (0,fix_by/* parseFixBy */.aH)(text));
    return entries.length === 0 ? {} : (0,fix_by/* parseFixBy */.aH)(entries.map(([, text]) => text).join('\n'));
}
const WAIVER_FIELDS = {
    reason: field('Why the risk is accepted. It is shown beside the finding.', parsers/* text */.Qq, { fit: wire/* shortened */.vI }),
    expires: field('The last day on which the waiver holds, as YYYY-MM-DD in UTC.', withHyphens(dates/* parseDay */.Iq), {
        takes: 'one date, as YYYY-MM-DD',
    }),
    rule: dist/* optional */.lqM(ids('A rule, such as SQ34108, or a list of rules.', matching(/^[\w-]+$/, 'is not one rule id, such as SQ34108. Write several as [SQ1, SQ2]'))),
    advisory: dist/* optional */.lqM(ids('A CVE or GHSA id, or a list of them.', withHyphens(matching(/^[a-z]+-[\w:.-]+$/i, 'is not one CVE or GHSA id. Write several as [CVE-2030-1003, CVE-2030-1004]')))),
    path: dist/* optional */.lqM(field('A glob for paths inside the artifact.', glob)),
    purl: dist/* optional */.lqM(field('A package URL. Without a version it names every version, and `*` stands for any name.', policy_schema_purl, {
        takes: 'one package URL, such as pkg:npm/left-pad@1.3.0',
    })),
    package: dist/* optional */.lqM(field("The artifact's package in the Portal, or the name of a package inside the artifact.", parsers/* text */.Qq)),
    sha256: dist/* optional */.lqM(field('The SHA-256 of a file, or of the artifact. Only this waives malware.', sha256, {
        takes: 'one hash of 64 hexadecimal digits',
    })),
    owner: dist/* optional */.lqM(field('Who answers for the risk.', label)),
    ticket: dist/* optional */.lqM(field('Where the work on it is tracked.', label)),
    justification: dist/* optional */.lqM(field("Why the advisory does not affect the artifact, in OpenVEX's words.", justification, {
        takes: `one of ${finding/* JUSTIFICATIONS */.Ii.join(', ')}`,
    })),
};
const Waiver = dist/* pipe */.FsL(dist/* strictObject */.rej(WAIVER_FIELDS, 'must have keys such as `advisory`, `reason` and `expires`'), dist/* check */.z6Y((waiver) => policy/* WAIVER_CRITERIA */.z8.some((key) => waiver[key] !== undefined), `names none of ${policy/* WAIVER_CRITERIA */.z8.join(', ')}`));
const HOURS_IN = { h: 1, d: 24, w: 168 };
/** npm takes a bare number for days, and pnpm for minutes. */
const age = (text) => {
    const [, amount, unit = ''] = /^(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)$/i.exec(text) ?? [];
    if (/^0+$/.test(text))
        return 0;
    if (amount === undefined)
        throw new errors/* GateError */.ue('is not a number with its unit, such as `12h`, `3d` or `2w`');
    return Number(amount) * HOURS_IN[unit.charAt(0).toLowerCase()];
};
/** Those of the catalogue, of GitHub's comparison, and the usual ones of an SBOM. */
const KNOWN_TYPES = [
    ...selection/* COVERED_ECOSYSTEMS */.zs,
    ...'apk cargo cocoapods composer conan conda cran deb docker generic github githubactions golang hex oci pub rpm swift'.split(' '),
];
/** A range or a misspelt type would never match, and so deny nothing. */
const deniedPurl = (text) => {
    const { type = '', namespace = '', name = '', version = '' } = (0,purl/* parsePurl */.$l)(policy_schema_purl(text)) ?? {};
    if (/[\s,;]/.test(text))
        throw new errors/* GateError */.ue('is more than one package URL. Write several as [pkg:npm/a, pkg:npm/b]');
    if (!KNOWN_TYPES.includes(type))
        throw new errors/* GateError */.ue(`has the type \`${type}\`, which no known ecosystem has`);
    if (namespace.includes('*') || (name !== '*' && name.includes('*')))
        throw new errors/* GateError */.ue('has a `*`, which can only stand for the whole name');
    if (version !== '' && (0,versions/* exactVersion */.y)(type, version) !== version)
        throw new errors/* GateError */.ue('has no exact version. Name one, or leave it out to deny them all');
    return text;
};
const DEPENDENCY_FIELDS = {
    'min-age': dist/* optional */.lqM(field('A version that is younger than this blocks.', age, { takes: 'an age, such as `3d`' })),
    deny: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())], 'must be a package URL or a list of them'), dist/* description */.h_('Package URLs that block. Without a version, one names every version.'), parsedBy((given) => typeof given === 'string'
        ? [filled(deniedPurl)(given)]
        : given.map((each, index) => inEntry(index, () => filled(deniedPurl)(each)))))),
    development: dist/* optional */.lqM(field('With `malware`, only malware and tampering block in a package that no runtime dependency reaches.', (0,parsers/* oneOf */.yL)(own_rules/* DEVELOPMENT_LEVELS */.cF), { takes: own_rules/* DEVELOPMENT_LEVELS */.cF.join(' or ') })),
};
const POLICY_FIELDS = {
    'fail-on': dist/* optional */.lqM(dist/* pipe */.FsL(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(dist/* string */.YjP())], `must be text or a list of texts. It takes ${FAIL_ON_FORM}`), dist/* description */.h_('The level that blocks, with overrides: `fail, malware=warning, vulnerabilities=high`.'), parsedBy(levels))),
    'only-new': dist/* optional */.lqM(flag('Let through findings that the baseline also has.')),
    'only-fixable': dist/* optional */.lqM(flag('Let through advisories for which the report lists no fix, unless they are exploited, mandated or used by malware.')),
    'fix-by': dist/* optional */.lqM(dist/* pipe */.FsL(dist/* union */.KCZ([dist/* string */.YjP(), dist/* array */.YOg(dist/* union */.KCZ([dist/* string */.YjP(), Deadlines])), Deadlines], `must give a date for any of ${fix_by/* DEBT_CLASSES */.Py.join(', ')}, as in \`critical: 2030-06-30\``), dist/* description */.h_('The last day on which `only-new` lifts each class of old findings, as YYYY-MM-DD in UTC.'), parsedBy(deadlines))),
    'max-waiver-days': dist/* optional */.lqM(field('A waiver that ends more than this many days from today is an error.', parsers/* days */._3, {
        takes: 'one number of days from 1 to 99999, such as `90` or `90d`',
    })),
    dependencies: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* strictObject */.rej(DEPENDENCY_FIELDS, 'must have keys such as `min-age` and `deny`'), dist/* description */.h_('Rules for the command `dependencies`.'))),
    waivers: dist/* optional */.lqM(dist/* pipe */.FsL(dist/* array */.YOg(Waiver, 'must be a list'), dist/* description */.h_('Accepted risks.'))),
};
const PolicyFile = dist/* strictObject */.rej({ $schema: dist/* optional */.lqM(dist/* string */.YjP()), ...POLICY_FIELDS }, 'must have keys such as `fail-on` and `waivers`');

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/formats/syntax/yaml-value.ts

const MAX_DEPTH = 20;
const MAX_TOKENS = 250_000;
const MAX_ALIASES = 1000;
const MAX_EXPANDED_LENGTH = 4 << 20;
class YamlMistake extends Error {
    line;
    constructor(line, message) {
        super(message);
        this.line = line;
    }
}
/** Reads YAML that people write by hand, in bounded time and memory. Throws a `YamlMistake` at the first one. */
function readYamlValue(text) {
    const lines = new yaml_dist/* LineCounter */.HN();
    const lineAt = (offset = 0) => Math.max(1, lines.linePos(offset).line);
    const refuse = (offset, message) => {
        throw new YamlMistake(lineAt(offset), message);
    };
    // The library's check for repeated keys takes quadratic time.
    const composer = new yaml_dist/* Composer */.Dk({ schema: 'failsafe', uniqueKeys: false });
    let root = null;
    for (const { errors, contents } of composer.compose(tokensOf(text, lines, refuse), true, text.length)) {
        if (errors[0])
            refuse(errors[0].pos[0], explain(errors[0]));
        if (contents === null || ((0,yaml_dist/* isScalar */.jn)(contents) && contents.value === ''))
            continue;
        if (root)
            refuse(contents.range[0], 'a second document starts here. Join the two, and remove the `---`.');
        root = contents;
    }
    return { value: plainValue(root, refuse), lineOf: (keys) => lineAt(offsetOf(root, keys)) };
}
function* tokensOf(text, lines, refuse) {
    const parser = new yaml_dist/* Parser */.iX(lines.addNewLine);
    let count = 0;
    lines.addNewLine(0);
    for (const lexeme of new yaml_dist/* Lexer */.JG().lex(text)) {
        if (lexeme.startsWith('```') && lines.linePos(parser.offset).col === 1) {
            refuse(parser.offset, 'this is the fence of a Markdown code block. Remove both such lines.');
        }
        for (const token of parser.next(lexeme)) {
            if (token.type === 'error')
                refuse(token.offset, `${token.message}: ${JSON.stringify(token.source.slice(0, 60))}`);
            yield token;
        }
        if (parser.stack.length > MAX_DEPTH + 2)
            refuse(parser.offset, `values nest more than ${MAX_DEPTH} deep.`);
        // The library keeps an error object for each bad escape, so they count too.
        if (lexeme.trim() !== '')
            count += 1 + 4 * (lexeme.startsWith('"') ? lexeme.split('\\').length - 1 : 0);
        if (count > MAX_TOKENS)
            refuse(parser.offset, 'the file has too many entries.');
    }
    yield* parser.end();
}
function explain({ code, message }) {
    if (code === 'BAD_SCALAR_START')
        return `${message}. Put quotes around it.`;
    if (code === 'BLOCK_AS_IMPLICIT_KEY')
        return `${message}. Check the indentation of the next line, or put quotes around a value that holds \`: \`.`;
    if (code !== 'BAD_DQ_ESCAPE')
        return message;
    return `${message}. In double quotes a backslash starts an escape, so use single quotes.`;
}
function keyOf(node) {
    return (0,yaml_dist/* isScalar */.jn)(node) ? String(node.value).toLowerCase() : undefined;
}
/** The library's own conversion counts neither merged keys nor long text against its limit on aliases. */
function plainValue(root, refuse) {
    const anchors = new Map();
    let length = 0;
    function expand(name, offset) {
        const anchored = anchors.get(name) ?? refuse(offset, 'a value that starts with `*` needs quotes around it.');
        length += anchored.length;
        if (++anchored.uses > MAX_ALIASES)
            refuse(offset, `its aliases expand more than ${MAX_ALIASES} times.`);
        if (length > MAX_EXPANDED_LENGTH)
            refuse(offset, `its aliases expand to over ${MAX_EXPANDED_LENGTH >> 20} MiB.`);
        return anchored.value;
    }
    function mapping({ items, range }) {
        const own = new Map();
        for (const { key, value } of items) {
            const offset = ((0,yaml_dist/* isNode */.Ll)(key) ? key.range : range)?.[0];
            const name = keyOf(key) ?? refuse(offset, 'a key must be text.');
            if (own.has(name))
                refuse(offset, 'Map keys must be unique');
            length += name.length + 4;
            own.set(name, convert(value));
        }
        const merged = own.has('<<') ? [own.get('<<')].flat() : [];
        own.delete('<<');
        for (const source of merged) {
            if (typeof source !== 'object' || source === null)
                refuse(range?.[0], '`<<` takes the alias of a mapping.');
            for (const [name, value] of Object.entries(source))
                if (!own.has(name))
                    own.set(name, value);
        }
        return Object.fromEntries(own);
    }
    function convert(node) {
        if ((0,yaml_dist/* isAlias */.Vj)(node))
            return expand(node.source, node.range?.[0]);
        if (!(0,yaml_dist/* isScalar */.jn)(node) && !(0,yaml_dist/* isCollection */.P3)(node))
            return null;
        const before = length;
        const value = (0,yaml_dist/* isScalar */.jn)(node) ? node.value : (0,yaml_dist/* isMap */.jh)(node) ? mapping(node) : node.items.map(convert);
        length += 4 + (typeof value === 'string' ? value.length : 0);
        if (node.anchor)
            anchors.set(node.anchor, { value, length: length - before, uses: 0 });
        return value;
    }
    return convert(root);
}
function offsetOf(root, keys) {
    let node = root;
    let offset = root?.range?.[0];
    for (const key of keys) {
        const pair = (0,yaml_dist/* isMap */.jh)(node) ? node.items.find((item) => keyOf(item.key) === key) : undefined;
        const marker = (0,yaml_dist/* isSeq */.oP)(node) && typeof key === 'number' ? node.items[key] : pair?.key;
        if (!(0,yaml_dist/* isNode */.Ll)(marker))
            break;
        offset = marker.range?.[0] ?? offset;
        node = pair ? pair.value : marker;
    }
    return offset;
}

// EXTERNAL MODULE: ./src/formats/text.ts
var formats_text = __webpack_require__(6925);
;// CONCATENATED MODULE: ./src/formats/policy-file.ts







// What comes along when a policy is copied from a web page, a chat or a word processor.
const ODD_SPACE = /(?! )\p{Zs}/gu;
/** After a letter of another script or an emoji, it may be meant. */
const STRAY_INVISIBLE = /(?<!\P{ASCII})[\p{Cf}\p{Default_Ignorable_Code_Point}]+/gu;
/** Reads the policy file, and reports every mistake in it with its line. `name` is how to call the file. */
function parsePolicyFile(bytes, name, notice) {
    if (bytes.length > policy/* MAX_POLICY_BYTES */.mk)
        throw (0,policy/* policyError */.nq)([`${name} is larger than ${policy/* MAX_POLICY_BYTES */.mk >> 20} MiB.`]);
    const text = (0,formats_text.decodeText)(bytes, `The policy file ${name}`);
    const oddSpace = text.search(ODD_SPACE);
    if (oddSpace >= 0) {
        const place = `${name}:${(0,formats_text/* lineCounter */.L)(text)(oddSpace)}`;
        notice?.(`${place} has a no-break space or another unusual one. Each is read as an ordinary space.`);
    }
    let yaml;
    try {
        yaml = readYamlValue(text.replace(ODD_SPACE, ' ').replace(STRAY_INVISIBLE, ''));
    }
    catch (error) {
        if (!(error instanceof YamlMistake))
            throw error;
        const isInFailOn = /^\s*fail-on\s*:/i.test(text.split('\n')[error.line - 1] ?? '');
        const advice = isInFailOn ? `\n${name}:${error.line}: \`fail-on\` takes ${FAIL_ON_FORM}.` : '';
        throw (0,policy/* policyError */.nq)([`${name}:${error.line}: ${error.message}${advice}`]);
    }
    const place = (keys = []) => `${name}:${yaml.lineOf(keys)}`;
    const parsed = dist/* safeParse */.xLC(PolicyFile, withoutBlankSettings(yaml.value ?? {}));
    if (!parsed.success) {
        const issues = parsed.issues.slice(0, policy/* MAX_PROBLEMS */.aZ);
        throw (0,policy/* policyError */.nq)(issues.map((issue) => `${place(keysOf(issue))}: ${describe(issue)}.`));
    }
    const { waivers = [], dependencies, ...settings } = parsed.output;
    return {
        failOn: settings['fail-on'],
        onlyNew: settings['only-new'],
        onlyFixable: settings['only-fixable'],
        fixBy: settings['fix-by'],
        maxWaiverDays: settings['max-waiver-days'],
        ...(dependencies && {
            dependencies: {
                minAgeHours: dependencies['min-age'] ?? 0,
                deny: dependencies.deny ?? [],
                development: dependencies.development ?? 'all',
            },
        }),
        waivers: waivers.map((waiver, index) => ({ ...waiver, origin: place(['waivers', index]) })),
    };
}
/** A setting with no value is the same as none. */
function withoutBlankSettings(content, fields = POLICY_FIELDS) {
    if (typeof content !== 'object' || content === null || Array.isArray(content))
        return content;
    const isBlank = (value) => value === null || value === '' || value === '~' || value === 'null';
    return Object.fromEntries(Object.entries(content)
        .filter(([key, value]) => !(isBlank(value) && Object.hasOwn(fields, key)))
        .map(([key, value]) => [key, key === 'dependencies' ? withoutBlankSettings(value, DEPENDENCY_FIELDS) : value]));
}
/** Where a value has none of its forms, the form that fitted furthest knows the entry at fault. */
function keysOf({ path, issues }) {
    const deepest = (issues ?? []).map(keysOf).reduce((a, b) => (b.length > a.length ? b : a), []);
    return [...(path ?? []).map(({ key }) => key), ...deepest];
}
/** For a key that is valid further in. */
function homeOf(key) {
    const topic = fail_on/* FAIL_ON_TOPICS */.ET.find((known) => known === key);
    if (topic)
        return `. Put it in \`fail-on\` as ${(0,fail_on/* overrideForm */.rc)(topic)}`;
    if (fix_by/* DEBT_CLASSES */.Py.some((known) => known === key))
        return '. Indent it under `fix-by`';
    if (Object.hasOwn(DEPENDENCY_FIELDS, String(key)))
        return '. Indent it under `dependencies`';
    return Object.hasOwn(WAIVER_FIELDS, String(key)) ? '. Indent it under an item of `waivers`' : '';
}
function describe(issue) {
    // An entry of a value is described by that value's key.
    const section = issue.path?.[0].key;
    const last = issue.path?.slice(0, section === 'waivers' ? 3 : section === 'dependencies' ? 2 : 1).at(-1);
    if (last === undefined)
        return `the file ${issue.message}`;
    if (typeof last.key === 'number')
        return `the waiver ${issue.message}`;
    const key = `\`${String(last.key).slice(0, 100)}\``;
    if (last.origin !== 'key')
        return `${key} ${issue.message}`;
    if (issue.expected !== 'never')
        return `the waiver has no ${key}`;
    const inner = section === 'dependencies' ? DEPENDENCY_FIELDS : WAIVER_FIELDS;
    if (issue.path?.length !== 1)
        return `${key} is not one of ${Object.keys(inner).join(', ')}`;
    return `${key} is not one of ${Object.keys(POLICY_FIELDS).join(', ')}${homeOf(last.key)}`;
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