export const id = 6576;
export const ids = [6576,3997];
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


/***/ }),

/***/ 5495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ looksLikeGlob),
/* harmony export */   k2: () => (/* binding */ spellingOf),
/* harmony export */   kZ: () => (/* binding */ pathMatcher),
/* harmony export */   sJ: () => (/* binding */ fixedPartsOf)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _linear_regexp_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6962);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);



/** What is part of a name in `pages/[id].js` or `app/(shop)/page.js`, and syntax in a glob. */
const GROUP = /(?<!\\)(?:\[[^/]*\]|\([^/]*\)|\{[^/]*\})/g;
/** Only such a path can mean something else as a glob. */
function looksLikeGlob(path) {
    return /[*?[({|"]/.test(path);
}
/** Equal for two spellings that look the same. */
function normalised(text) {
    if (!/[^ -~]/.test(text))
        return text;
    return (0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .R)(text)
        .replace(/\p{Zs}/gu, ' ')
        .normalize();
}
function withSlashes(path) {
    return path.replaceAll('\\', '/');
}
/** With so few ways to split so short a text, JavaScript's own engine cannot hang, and is far quicker to set up. */
const TAME_GLOB = /^[^*+(){}|]*(?:\*\*?[^*+(){}|]*){0,2}$/;
const TAME_LENGTH = 300;
function globTest(glob) {
    const expression = picomatch__WEBPACK_IMPORTED_MODULE_1___default().makeRe(glob, { dot: true, nonegate: true, windows: false });
    const isTame = glob.length <= TAME_LENGTH && !glob.includes('\\') && TAME_GLOB.test(glob);
    let linear;
    return (path) => isTame && path.length <= TAME_LENGTH ? expression.test(path) : (linear ??= (0,_linear_regexp_js__WEBPACK_IMPORTED_MODULE_2__/* .linearTest */ .a)(expression))(path);
}
function spellingOf(path) {
    return withSlashes(normalised(path));
}
/** Some texts that the spelling of each path has which this glob matches. */
function fixedPartsOf(typed) {
    const glob = normalised(typed);
    if (/[|\\"]/.test(glob))
        return [];
    const withoutClasses = glob.replace(/\[[\w.-]+\]/g, '*');
    const plain = /[[\](){}]/.test(withoutClasses) ? glob.replace(/[[\](){}](?:.*[[\](){}])?/s, '*') : withoutClasses;
    return plain.match(/[\w.-]+/g)?.filter((part) => !/^\.+$/.test(part)) ?? [];
}
/**
 * Tests paths inside an artifact against a waiver's `path`. `existing` are the artifact's paths that look like globs:
 * a path that exists matches only itself, and brackets that are part of a name stand for themselves.
 */
function pathMatcher(typed, existing = []) {
    const glob = normalised(typed);
    const literal = withSlashes(glob).replace(/^\.\//, '');
    const names = looksLikeGlob(glob) ? existing.map(spellingOf) : [];
    const isPlain = /^[\w@-][\w@./-]*$/.test(glob) && !/\/\/|\/\.\.?\/|\/$/.test(glob);
    if (literal === '' || isPlain || names.includes(literal))
        return (path) => path !== '' && spellingOf(path) === literal;
    // A backslash can be an escape, or the separator of Windows.
    const tests = [...new Set([glob, withSlashes(glob)])].map((each) => globTest(each.replace(GROUP, (group) => names.some((name) => name.includes(group)) ? group.replace(/[[\](){}|+*?]/g, '\\$&') : group)));
    return (path) => {
        if (path === '')
            return glob === '**';
        const own = spellingOf(path);
        return own === literal || tests.some((test) => test(own));
    };
}


/***/ }),

/***/ 967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ waiverNotes),
/* harmony export */   k: () => (/* binding */ describeWaiver)
/* harmony export */ });
/* harmony import */ var _dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3172);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2109);



const EXPIRY_NOTICE_DAYS = 14;
/** Only the dependency gate has findings with these ids. */
const DEPENDENCY_RULE = /^(unknown-package|too-new|denied|malware-incident|quarantined|removed|incident|repository|\w+-assessment)$/i;
/** `used` is null when some findings are unknown, so that no waiver can be called unused. */
function waiverNotes(waivers, used, today) {
    return waivers.flatMap((waiver) => [
        ...(waiver.expires < today ? [] : wordingNotes(waiver)),
        ...standingNotes(waiver, used?.has(waiver) === false, today),
    ]);
}
function standingNotes(waiver, isUnused, today) {
    const subject = describeWaiver(waiver);
    const daysLeft = (0,_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .daysBetween */ .YM)(today, waiver.expires);
    if (isUnused) {
        if (waiver.rule?.some((rule) => DEPENDENCY_RULE.test(rule)))
            return [];
        return [{ level: 'notice', message: `${subject} is unused: no finding matches it.${whyUnused(waiver)}` }];
    }
    if (daysLeft < 0)
        return [{ level: 'warning', message: `${subject} expired on ${waiver.expires}.` }];
    return daysLeft > EXPIRY_NOTICE_DAYS ? [] : [{ level: 'notice', message: `${subject} expires on ${waiver.expires}.` }];
}
/** The reasons of the waivers and the command that a comment offers for pasting, or as little. */
const PLACEHOLDER = /say why this risk is accepted|^(todo|tbd|text)?[\s\p{P}]*$/iu;
/** Both would reach the evidence as statements that nobody made. */
function wordingNotes(waiver) {
    const faults = [
        PLACEHOLDER.test(waiver.reason) && 'has a placeholder as its `reason`. Write why the risk is accepted.',
        waiver.justification !== undefined &&
            waiver.advisory === undefined &&
            'has a `justification` but no `advisory`, so VEX says `not_affected` of every advisory that it matches, future ones too. Name the advisories, or remove the justification.',
    ];
    return faults.flatMap((fault) => (fault ? { level: 'warning', message: `${describeWaiver(waiver)} ${fault}` } : []));
}
const MAX_NAMED = 5;
function describeWaiver(waiver) {
    const named = _policy_js__WEBPACK_IMPORTED_MODULE_2__/* .WAIVER_CRITERIA */ .z8.flatMap((key) => {
        const all = [waiver[key] ?? []].flat();
        return all.length > MAX_NAMED
            ? `${all.slice(0, MAX_NAMED - 1).join(', ')} and ${all.length - MAX_NAMED + 1} more`
            : all;
    });
    return `The waiver for ${named.join(', ')} (${waiver.origin})`;
}
function whyUnused({ rule = [], sha256, purl = '' }) {
    if (sha256 === undefined && rule.some((id) => /^(SQ30|malicious)/i.test(id)))
        return ' Malware is waived by `sha256` only.';
    const { namespace = '', name = '', version = '' } = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_1__/* .parsePurl */ .$l)(purl) ?? {};
    const hasStrayStar = `${namespace}${name === '*' ? '' : name}${version}`.includes('*');
    return hasStrayStar ? ' In `purl`, `*` can only stand for the whole name.' : '';
}


/***/ }),

/***/ 4763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  j: () => (/* binding */ WaiverMatcher)
});

// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var model_finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/gate/aliases.ts
var gate_aliases = __webpack_require__(1511);
;// CONCATENATED MODULE: ./src/core/gate/key-index.ts

/** Finds the few among many items that may match something. Each is filed under the keys that the fewest others share. */
class KeyIndex {
    /** Those that offer no keys, and so may match anything. */
    unfiled = [];
    filed = new Map();
    constructor(items, waysOf) {
        const offers = items.map((item) => ({ item, ways: waysOf(item) }));
        const crowds = new Map();
        for (const { ways } of offers)
            for (const keys of ways)
                for (const key of keys)
                    crowds.set(key, (crowds.get(key) ?? 0) + 1);
        const crowdOf = (keys) => keys.reduce((sum, key) => sum + (crowds.get(key) ?? 0), 0);
        for (const { item, ways } of offers) {
            if (ways.length === 0)
                this.unfiled.push(item);
            const rarest = ways.reduce((best, keys) => (crowdOf(keys) < crowdOf(best) ? keys : best), ways[0] ?? []);
            for (const key of rarest)
                (0,maps/* remember */.k)(this.filed, key, () => []).push(item);
        }
    }
    /** Each item once, without the unfiled ones. */
    under(keys) {
        const found = new Set();
        for (const key of keys)
            for (const item of this.filed.get(key) ?? [])
                found.add(item);
        return [...found];
    }
}

// EXTERNAL MODULE: ./src/core/gate/package-pattern.ts
var package_pattern = __webpack_require__(6056);
// EXTERNAL MODULE: ./src/core/gate/path-pattern.ts
var path_pattern = __webpack_require__(5495);
// EXTERNAL MODULE: ./src/core/gate/waiver-notes.ts
var waiver_notes = __webpack_require__(967);
;// CONCATENATED MODULE: ./src/core/gate/waivers.ts








/** No glob that is about some part of an artifact matches both. */
const UNLIKE_PATHS = ['q7/z9/k.x3', 'w4/e.r8'];
class WaiverMatcher {
    subject;
    today;
    globLikePaths;
    aliases;
    used = new Map();
    advisories = new Map();
    globs = new Map();
    purls = new Map();
    fixedParts = new Map();
    byFile = new Map();
    longestFirst;
    ranks;
    index;
    goesByPath;
    byRank = (a, b) => (this.ranks.get(a) ?? 0) - (this.ranks.get(b) ?? 0);
    constructor(waivers, subject, today, 
    /** The artifact's paths that look like globs. */
    globLikePaths, aliases) {
        this.subject = subject;
        this.today = today;
        this.globLikePaths = globLikePaths;
        this.aliases = aliases;
        this.longestFirst = waivers
            .map((waiver) => ({ waiver, wording: wordingOf(waiver) }))
            .sort((a, b) => (0,model_finding/* compareText */.n6)(b.waiver.expires, a.waiver.expires) || (0,model_finding/* compareText */.n6)(a.wording, b.wording))
            .map(({ waiver }) => waiver);
        this.ranks = new Map(this.longestFirst.map((waiver, rank) => [waiver, rank]));
        this.index = new KeyIndex(waivers, (waiver) => this.waysToFind(waiver));
        this.goesByPath = waivers.some(({ path }) => path !== undefined);
    }
    /**
     * A finding is covered when each of its files is, under each of `rules`. A waiver for one of them is not enough, but
     * its end counts all the same. Otherwise a stricter level, which adds rules, would hand the finding to `only-new`.
     * The files that no waiver covers come first, then those whose waiver ends soonest, since lists of them are cut short.
     */
    apply(finding, rules) {
        const { files, path } = finding;
        if (this.longestFirst.length === 0)
            return { waiver: null, files, path };
        const fits = (waiver) => this.fitsFinding(waiver, finding);
        const general = [...this.index.unfiled, ...this.index.under(this.keysOf(finding))].filter(fits);
        const covering = new Set();
        const needed = new Set();
        const ends = new Map();
        for (const file of (0,model_finding/* filesToCover */._0)(finding)) {
            const fitting = [
                ...general.filter((waiver) => this.fitsFile(waiver, file)),
                ...this.filedFor(file).filter(fits),
            ].sort(this.byRank);
            for (const waiver of fitting)
                covering.add(waiver);
            const own = (rules.length > 0 ? rules : [finding.id]).map((rule) => fitting.find((waiver) => waiver.rule?.some((named) => sameWord(named, rule)) ?? true));
            for (const waiver of own)
                needed.add(waiver);
            ends.set(file, own.map((waiver) => waiver?.expires ?? '').sort()[0] ?? '');
        }
        for (const waiver of covering)
            (0,maps/* remember */.k)(this.used, waiver, () => new Set()).add(finding);
        const sorted = needed.size > 1 ? files.toSorted((a, b) => (0,model_finding/* compareText */.n6)(ends.get(a) ?? '', ends.get(b) ?? '')) : files;
        return {
            waiver: this.coverBy(finding, needed, covering),
            files: sorted,
            path: sorted[0] === files[0] ? path : (sorted[0]?.path ?? ''),
        };
    }
    /** `needed` holds undefined where a file or a rule has no waiver. */
    coverBy(finding, needed, covering) {
        const waiver = [...needed]
            .filter((each) => each !== undefined)
            .sort(this.byRank)
            .at(-1);
        if (waiver === undefined)
            return null;
        const { reason, expires, owner, ticket, justification } = waiver;
        const expired = expires < this.today;
        if (needed.has(undefined) && !expired)
            return null;
        // Where one waiver only accepts the risk, the finding is not known to be harmless.
        const isJustified = [...covering].every((each) => each.justification || (!expired && each.expires < this.today));
        const key = (0,gate_aliases/* advisoryKey */.T)(finding.id, this.aliases);
        const aliases = [...new Set([...covering].flatMap((each) => each.advisory ?? []))]
            .filter((id) => !sameWord(id, finding.id) && (0,gate_aliases/* advisoryKey */.T)(id, this.aliases) === key)
            .sort();
        return {
            ...{ reason, expires, expired },
            ...(aliases.length > 0 && { aliases }),
            ...(owner !== undefined && { owner }),
            ...(ticket !== undefined && { ticket }),
            ...(justification && isJustified && { justification }),
        };
    }
    /** A warning for each waiver in force that names nothing to narrow it down. `judged` are the artifact's findings. */
    catchAllNotes(judged) {
        const catchAlls = this.longestFirst.filter((waiver) => waiver.expires >= this.today && this.isCatchAll(waiver));
        return catchAlls.map((waiver) => {
            const matched = new Set([...(this.used.get(waiver) ?? [])].map(({ fingerprint }) => fingerprint));
            const count = judged.filter((each) => each.waiver?.expired === false && matched.has(each.fingerprint)).length;
            const waived = `${count} finding${count === 1 ? '' : 's'}`;
            const message = `${(0,waiver_notes/* describeWaiver */.k)(waiver)} could match everything, and waives ${waived}. Narrow it with \`advisory\` or \`rule\`.`;
            return { level: 'warning', message };
        });
    }
    isCatchAll({ rule, advisory, purl, package: name, path, sha256 }) {
        const named = this.parsed(purl);
        return (rule === undefined &&
            advisory === undefined &&
            (named === null || (named.name === '*' && named.namespace === '' && named.version === '')) &&
            (name === undefined || name === this.subject.package) &&
            (sha256 === undefined || sha256 === this.subject.sha256) &&
            (path === undefined || UNLIKE_PATHS.every((0,path_pattern/* pathMatcher */.kZ)(path))));
    }
    /** Thousands of waivers cannot each be tried on thousands of findings. The first letter of a key is its kind. */
    waysToFind(waiver) {
        const { advisory, rule, purl, package: name, path, sha256 } = waiver;
        const named = this.parsed(purl);
        const narrow = [
            named && named.name !== '*' && [`p${named.key}`],
            advisory && [...this.advisoriesOf(waiver)].map((key) => `a${key}`),
            sha256 !== undefined && sha256 !== this.subject.sha256 && [`s${sha256}`],
            name !== undefined && name !== this.subject.package && [`n${name.toLowerCase()}`],
            ...this.fixedPartsOf(path).flatMap((part) => piecesOf(part).map((piece) => [piece])),
        ].filter((keys) => Array.isArray(keys));
        // One rule can be that of every finding.
        return narrow.length > 0 || rule === undefined ? narrow : [rule.map((id) => `r${id.toLowerCase()}`)];
    }
    keysOf({ id, rules, component }) {
        const purl = this.parsed(component?.purl);
        return [
            `a${(0,gate_aliases/* advisoryKey */.T)(id, this.aliases)}`,
            `p${purl?.key}`,
            ...[id, ...rules].map((rule) => `r${rule.toLowerCase()}`),
            ...namesOf(component, purl).map((name) => `n${name.toLowerCase()}`),
        ];
    }
    /** The waivers that are filed under a hash or a piece of a path, and fit this file. */
    filedFor(file) {
        return (0,maps/* remember */.k)(this.byFile, file, () => this.index
            .under([`s${file.sha256}`, ...(this.goesByPath ? piecesOf((0,path_pattern/* spellingOf */.k2)(file.path)) : [])])
            .filter((waiver) => this.fitsFile(waiver, file)));
    }
    fixedPartsOf(glob) {
        return glob === undefined ? [] : (0,maps/* remember */.k)(this.fixedParts, glob, () => (0,path_pattern/* fixedPartsOf */.sJ)(glob));
    }
    fitsFinding(waiver, { id, assessment, rules, advisory, component }) {
        const { rule, purl, package: name } = waiver;
        return ((assessment !== 'malware' || waiver.sha256 !== undefined) &&
            (rule === undefined ||
                (advisory ? rules : [id, ...rules]).some((own) => rule.some((each) => sameWord(own, each)))) &&
            (waiver.advisory === undefined || this.advisoriesOf(waiver).has((0,gate_aliases/* advisoryKey */.T)(id, this.aliases))) &&
            (purl === undefined || isPackage(component, this.parsed(component?.purl), this.parsed(purl))) &&
            (name === undefined ||
                name === this.subject.package ||
                namesOf(component, this.parsed(component?.purl)).some((own) => sameWord(own, name))));
    }
    advisoriesOf(waiver) {
        return (0,maps/* remember */.k)(this.advisories, waiver, () => new Set(waiver.advisory?.map((id) => (0,gate_aliases/* advisoryKey */.T)(id, this.aliases))));
    }
    parsed(text = '') {
        return (0,maps/* remember */.k)(this.purls, text, () => {
            const purl = (0,model_purl/* parsePurl */.$l)(text);
            return purl && { ...purl, key: (0,model_purl/* packageKey */.MO)(purl) };
        });
    }
    fitsFile({ path: glob, sha256 }, file) {
        if (sha256 !== undefined && sha256 !== file.sha256 && sha256 !== this.subject.sha256)
            return false;
        if (glob === undefined)
            return true;
        const spelling = (0,path_pattern/* spellingOf */.k2)(file.path);
        // Most globs are then never compiled.
        if (!this.fixedPartsOf(glob).every((part) => spelling.includes(part)))
            return false;
        return (0,maps/* remember */.k)(this.globs, glob, () => (0,path_pattern/* pathMatcher */.kZ)(glob, this.globLikePaths))(file.path);
    }
}
/** Each run of four characters, as a key. No other kind of key starts with a slash. */
function piecesOf(text) {
    const pieces = [];
    for (let at = 0; at + 4 <= text.length; at++)
        pieces.push(`/${text.slice(at, at + 4)}`);
    return pieces;
}
/** Decides between waivers that end on the same day, so that their order in the file does not. */
function wordingOf({ reason, owner, ticket, justification }) {
    return JSON.stringify([reason, owner, ticket, justification]);
}
function sameWord(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}
/** Without a version, a package URL names every version. */
function isPackage(component, own, named) {
    if (own === null || named === null || !(own.key === named.key || (named.name === '*' && (0,package_pattern/* namesPackage */.L)(named, own))))
        return false;
    return named.version === '' || named.version === (own.version || component?.version);
}
function namesOf(component, purl) {
    if (component === null)
        return [];
    const spellings = purl ? [`${purl.namespace}/${purl.name}`, `${purl.namespace}:${purl.name}`] : [];
    // `core` must not waive every `@scope/core`, but a Maven artifact is known without its group.
    if (purl && (purl.namespace === '' || purl.type === 'maven'))
        spellings.push(purl.name);
    return [component.name, ...spellings];
}


/***/ })

};
