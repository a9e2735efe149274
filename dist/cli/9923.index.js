export const id = 9923;
export const ids = [9923,3264];
export const modules = {

/***/ 3264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fetchDiff: () => (/* binding */ fetchDiff),
/* harmony export */   uS: () => (/* binding */ untilExported),
/* harmony export */   x7: () => (/* binding */ fetchDigest),
/* harmony export */   xI: () => (/* binding */ fetchFromReport)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_reports_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9584);
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8865);
/* harmony import */ var _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9914);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1621);
/* harmony import */ var _formats_diff_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3320);
/* harmony import */ var _formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6761);
/* harmony import */ var _wait_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3151);








/** A wait for a report stops this long before the deadline, so that the run can still judge without it. */
const LAST_CHANCE_MS = 3000;
/**
 * Repeats `download` until it gives true, or proof that there is no such report. While the version is being rescanned only its status is polled, since
 * exports are scarce. `sha256` is what the version must still hold.
 */
async function untilExported(world, ref, type, sha256, download) {
    const subject = `the ${type === 'archive' ? type : `${type} report`} of ${(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_3__/* .describeRef */ .Ro)(ref)}`;
    const unavailable = (why) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`Could not get ${subject}: ${why}.`, 'Run again.');
    for (let tries = 1;; tries++) {
        const saved = await download();
        if (saved !== false)
            return saved;
        if (tries >= _core_storage_freshness_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_RESULT_DOUBTS */ .zo)
            throw unavailable('the Portal has none for these bytes');
        await world.clock.sleep(tries * 500, world.deadline.signal);
        await (0,_wait_js__WEBPACK_IMPORTED_MODULE_6__/* .pollUntil */ .g3)(world, subject, async () => {
            if (world.deadline.at - world.clock.now() < LAST_CHANCE_MS)
                throw unavailable('its analysis is still running');
            const progress = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_7__/* .orNull */ .Xd)(await world.portal.progress(ref));
            if (progress === null || progress.state === 'failed')
                throw unavailable('it has no finished analysis');
            if (progress.state === 'running')
                return undefined;
            if (tries > 1 && !agree(progress.sha256, sha256))
                throw new _wait_js__WEBPACK_IMPORTED_MODULE_6__/* .VersionLost */ .fR(ref, 'taken');
            return true;
        });
    }
}
function agree(a, b) {
    return a === null || b === null || a === b;
}
async function fetchReport(world, ref, type, sha256, read) {
    const path = await world.files.scratchPath(type);
    let found;
    const saved = await untilExported(world, ref, type, sha256, async () => {
        const inspect = async (content) => void (found = await read(content));
        const saved = await world.portal.download(ref, type, path, { inspect });
        return saved === true ? agree(found?.sha256 ?? null, sha256) && !found?.isStale : saved;
    });
    if ((0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_7__/* .isAbsent */ .W0)(saved))
        return saved;
    if (found === undefined)
        throw new Error('A report was saved without being read.');
    return { value: found.value, path };
}
/**
 * Downloads the full report, and holds on to no more of it than `keep` gives. A rescan leaves the hash as it was, so
 * its report is known by being newer than `supersedes`.
 */
function fetchFromReport(world, ref, sha256, keep, supersedes = -Infinity) {
    return fetchReport(world, ref, 'json', sha256, async (content) => {
        const report = await (0,_formats_full_report_js__WEBPACK_IMPORTED_MODULE_5__/* .readFullReport */ .iR)(content);
        const isStale = (report.timestamp ?? Infinity) <= supersedes;
        return { value: keep(report), sha256: report.artifact.sha256, isStale };
    });
}
function fetchDigest(world, ref, sha256, role, supersedes) {
    return fetchFromReport(world, ref, sha256, (report) => (0,_core_gate_reports_js__WEBPACK_IMPORTED_MODULE_1__/* .digestOf */ .o)(report, role), supersedes);
}
/** Absent when the version was compared with none. */
function fetchDiff(world, ref, sha256) {
    const read = async (content) => {
        const value = await (0,_formats_diff_report_js__WEBPACK_IMPORTED_MODULE_4__/* .readDiffReport */ .i8)(content);
        return { value, sha256: value.target.sha256 };
    };
    return fetchReport(world, ref, 'diff', sha256, read);
}


/***/ }),

/***/ 9923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  affected: () => (/* binding */ affected)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/findings/copies.ts
var findings_copies = __webpack_require__(2533);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/options/parsers.ts
var parsers = __webpack_require__(9306);
// EXTERNAL MODULE: ./src/core/options/purls.ts
var purls = __webpack_require__(672);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/dependencies/versions.ts
var versions = __webpack_require__(6144);
// EXTERNAL MODULE: ./src/core/placement/manifest.ts
var manifest = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/placement/requirement.ts
var requirement = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/core/versions/order.ts
var order = __webpack_require__(3837);
;// CONCATENATED MODULE: ./src/core/affected/versions.ts




/** Here a suffix can only mark a prerelease. Elsewhere it may be a platform, a flavour or a packager's revision. */
const SEMVER_TYPES = ['npm', 'cargo', 'golang', 'nuget'];
/** Stands in for a type without an order of its own, since it reads any version. */
const LENIENT = 'maven';
const MAX_LENGTH = 256;
/** Why no version could ever be matched with what was asked for, or null. */
function versionProblem({ type, version }) {
    if (version === '' || spanOf(version))
        return null;
    if (/^latest$/i.test(version))
        return 'whose version is a tag; leave it out to find every version';
    const ecosystem = (0,manifest/* ecosystemOf */.Mg)(type);
    const isExact = ecosystem ? (0,versions/* exactVersion */.y)(type, version) !== null : !/^[\^~<>=![(]|[*$ ]|\.x(\.|$)/i.test(version);
    if (version.includes('..') || !(isExact || (ecosystem && (0,requirement/* fitOf */.Zo)(ecosystem, version, '1.0.0') !== 'unknown'))) {
        return 'whose version cannot be compared; leave it out to find every version';
    }
    const isMet = isExact || probesOf(version).some((probe) => (0,requirement/* fitOf */.Zo)(ecosystem ?? LENIENT, version, probe) !== 'excluded');
    return isMet ? null : 'whose range no version can meet; put || between alternatives';
}
/** A range that holds any version holds one of these: a bound, or one just above a bound, or the lowest. */
function probesOf(range) {
    const bounds = (range.match(/\d[\w.+-]*/g) ?? []).map((bound) => bound.replace(/\.(x.*|\+)?$/i, ''));
    const next = (bound) => bound.replace(/(?<!\d)\d+$/, (last) => String(BigInt(last) + 1n));
    return ['0-0', ...bounds.flatMap((bound) => [bound, `${bound}.0.0.1`, next(bound)])];
}
/** A jar's manifest can have a date after the version, and Go puts its own name before the standard library's. */
function withoutRemark(text) {
    const version = text.replace(/\bgo(?=\d+\.\d)/g, '');
    return /^(v?\d[\w.+-]*) [\w(](?!.*\d\.\d)/.exec(version)?.[1] ?? version;
}
/** Whether the version in a report is the wanted one. Either can be a range, but a report's only in a declaration. */
function versionFit(wanted, stated, isDeclared) {
    const { type, version } = wanted;
    if (version === '' || version === stated)
        return 'yes';
    if (stated === '')
        return 'unknown';
    const held = withoutRemark(isDeclared ? stated : (stated.split(' ')[0] ?? ''));
    const fit = singleFit(wanted, held, isDeclared);
    // A version that was copied from a report need not be one that can be compared.
    if (fit !== 'yes' && versionProblem(wanted))
        return 'unknown';
    const span = spanOf(version);
    if (!span || fit === 'yes')
        return fit;
    const { from, to, isAmbiguous } = span;
    const inside = rangeFit(type, `>=${from} <=${to}`, held, isDeclared);
    // `2.0..2.14` may well be meant to hold 2.14.1.
    const found = inside === 'no' && continues(type, to, held) ? 'variant' : inside;
    if (found === 'no')
        return isAmbiguous ? fit : 'no';
    return found === 'yes' && isAmbiguous ? 'span' : found;
}
function singleFit({ type, version: wanted }, held, isDeclared) {
    if ((0,versions/* isSameVersion */.p)(type, plain(wanted), plain(held)))
        return 'yes';
    const ecosystem = (0,manifest/* ecosystemOf */.Mg)(type);
    const exact = ecosystem ? (0,versions/* exactVersion */.y)(type, wanted) : wanted;
    if (exact === null)
        return rangeFit(type, wanted, held, isDeclared);
    const heldExact = isDeclared ? exactIn(type, held) : held;
    if (heldExact === null) {
        const fit = (0,requirement/* fitOf */.Zo)(ecosystem ?? LENIENT, held, exact);
        return fit === 'excluded' ? 'no' : fit === 'unknown' ? 'unknown' : 'allowed';
    }
    const fit = (0,requirement/* fitOf */.Zo)(ecosystem ?? LENIENT, `=${exact}`, heldExact);
    // To a distribution, what follows a plus is a revision and no mere build.
    if (fit === 'allowed' || (fit === 'exact' && (ecosystem || !`${exact}${heldExact}`.includes('+'))))
        return 'yes';
    if (continues(type, exact, heldExact))
        return 'variant';
    const isComparable = ecosystem ? (0,versions/* exactVersion */.y)(type, held) !== null : partsOf(exact) && partsOf(heldExact);
    return fit === 'excluded' || isComparable ? 'no' : 'unknown';
}
function rangeFit(type, range, held, isDeclared) {
    const exact = isDeclared ? exactIn(type, held) : held;
    if (exact === null)
        return 'unknown';
    const bare = SEMVER_TYPES.includes(type) ? undefined : partsOf(exact)?.numbers.join('.');
    const fits = [exact, bare ?? exact].map((version) => (0,requirement/* fitOf */.Zo)((0,manifest/* ecosystemOf */.Mg)(type) ?? LENIENT, range, version));
    if (fits.includes('unknown'))
        return 'unknown';
    const misses = fits.filter((fit) => fit === 'excluded').length;
    return misses === 0 ? 'yes' : misses === 1 ? 'variant' : 'no';
}
/** The one version that a declaration names, or null for a range. */
function exactIn(type, declared) {
    return (0,versions/* exactVersion */.y)(type, (0,manifest/* ecosystemOf */.Mg)(type) ? declared : declared.replace(/^\d+:/, '').replace(/(?<=\w)~/g, '-'));
}
/** Whether the held version has a further number, or one of the two has the other's suffix and more. */
function continues(type, wanted, held) {
    const [a, b] = [partsOf(wanted), partsOf(held)];
    if (!a || !b)
        return false;
    if ((0,order/* compareNumbers */.S$)(a.numbers, b.numbers) !== 0) {
        return a.words.length === 0 && (0,order/* compareNumbers */.S$)(a.numbers, b.numbers.slice(0, a.numbers.length)) === 0;
    }
    return !SEMVER_TYPES.includes(type) && a.words.every((word, at) => word === (b.words[at] ?? word));
}
/** Leaves out an epoch, and a word in front as in `release-1.2`. */
function partsOf(version) {
    const [, numbers, suffix = ''] = /^(?:\d+[:!]|v|[a-z]+[-_]?(?=\d+\.\d))?(\d+(?:\.\d+)*)(.*)$/.exec(version.slice(0, MAX_LENGTH).toLowerCase()) ?? [];
    return numbers ? { numbers: numbers.split('.').map(BigInt), words: suffix.match(/\d+|[a-z]+/g) ?? [] } : null;
}
/** A range by its ends, as advisories write it. With a bare hyphen it could also be one version, such as `1.2-3.1`. */
function spanOf(version) {
    const [, from, joint, to] = /^(v?\d[\w.-]*?)(\.{2,3}| - |-(?=v?\d+\.[\dx]))(v?\d[\w.-]*)$/i.exec(version.slice(0, MAX_LENGTH)) ?? [];
    if (!from || !to || (0,requirement/* fitOf */.Zo)(LENIENT, `<=${to}`, from) !== 'allowed')
        return null;
    return { from, to, isAmbiguous: joint === '-' };
}
function plain(version) {
    return version.toLowerCase().replace(/^v(?=\d)/, '');
}

;// CONCATENATED MODULE: ./src/core/affected/queries.ts







const CVE = /^CVE-\d{4}-(\d{4}|[1-9]\d{4,})$/i;
const GHSA = /^GHSA(-[a-z\d]{4}){3}$/i;
/** Such as `PYSEC-2021-19` or `RHSA-2021:5128`. The digits keep a package's name, or `log4j-2.14`, from passing as one. */
const OTHER_ADVISORY = /^(?!CVE|GHSA)[a-z]+-(?=.*\d{3})[a-z\d]+([-_:][a-z\d]+)*$/i;
/** A line from `sha256sum`, or from its BSD form. */
const CHECKSUM_LINE = /^ *(?:\\?([\da-f]{64}) [ *](?!.*(?:[\da-f]{64}|pkg:|\bCVE-|\bGHSA-)).+|SHA2?-?256 ?\(.*\) ?= ([\da-f]{64})) *$/gim;
/** Reads ids as people paste them, several to an argument too. Gives each once. */
function parseQueries(texts) {
    const queries = texts.flatMap(wordsOf).map(parseQuery);
    if (queries.length === 0)
        throw new errors/* GateError */.ue('names nothing to look for');
    return [...new Map(queries.map((query) => [query.id, query])).values()];
}
function wordsOf(text) {
    const lines = (0,core_text/* visible */.R)(text)
        .replace(CHECKSUM_LINE, '$1$2')
        // A comma inside a range of versions separates no ids.
        .replace(/(?<=@[[(][\w.-]{0,64}),|,(?= ?[<>=!~])/g, '%2C')
        // Nor does the dash between its ends.
        .replace(/(?<=@v?\d[\w.-]{0,64}) (?:\p{Pd}|to|through) (?=v?\d+\.\d)/gu, '..');
    // Nor does a space.
    return (0,parsers/* list */.p_)(lines).flatMap((item) => item.split(/(?<!\s|\|\||[@ ][<>=]+|%2C)\s+(?!\s|\|\||[<>=!]+ ?v?\d)/));
}
function parseQuery(typed) {
    const word = typed.replace(/(?<=\w)\p{Pd}(?=\w)/gu, '-');
    if (/^pkg:/i.test(word))
        return packageQuery(word);
    const bare = word.replace(/^[(<[]|[)>\]]?[.:]?$/g, '');
    const hash = /^(?:(?:.*@)?sha-?256[:=-])?([\da-f]{64})$/i.exec(bare)?.[1];
    if (hash)
        return { kind: 'sha256', id: hash.toLowerCase() };
    const id = /^https?:/i.test(bare)
        ? (/\b(CVE-\d+-\d+|GHSA(-\w{4}){3})\b|(?<=osv\.dev\/vulnerability\/)[\w:-]+/i.exec(bare)?.[0] ?? '')
        : bare;
    if (GHSA.test(id))
        return { kind: 'advisory', id: `GHSA${id.slice(4).toLowerCase()}`, aliases: [] };
    if (CVE.test(id) || OTHER_ADVISORY.test(id))
        return { kind: 'advisory', id: id.toUpperCase(), aliases: [] };
    throw new errors/* GateError */.ue(`holds "${typed.slice(0, 200)}", ${slipIn(bare)}`);
}
function packageQuery(word) {
    // Nobody types an escape, so it comes from a report, whose names and versions can hold anything.
    const isCopied = /(?<!\/)@[^?#/]*%(?!2C)[^/]*(?:[?#]|$)/i.test(word);
    const parsed = (0,model_purl/* parsePurl */.$l)(word);
    const typed = isCopied && parsed ? (0,findings_copies/* withoutVersion */.Pv)(word) : word;
    const purl = parsed && {
        ...parsed,
        version: withoutRemark(parsed.version),
        qualifiers: {},
    };
    // It throws for a slip.
    (0,purls/* purls */.P)(typed.replace(/(?<=\w)%20(?=\w)/g, '-'));
    // Elsewhere a generic package may have any name, but here a pattern would only find nothing.
    if (purl && /[*<>=]/.test(purl.name))
        throw new errors/* GateError */.ue(`holds "${word.slice(0, 200)}", whose name is a pattern; give the plain name`);
    const problem = purl ? versionProblem(purl) : 'which is no package URL';
    if (!purl || (problem && !isCopied))
        throw new errors/* GateError */.ue(`holds "${word.slice(0, 200)}", ${problem}`);
    const plain = (0,model_purl/* formatPurl */.dd)({ ...purl, version: '' }) + (purl.version && `@${purl.version}`);
    return { kind: 'package', id: problem ? (0,model_purl/* formatPurl */.dd)(purl) : plain, purl };
}
function slipIn(word) {
    const digits = /^(?:\w+:)?([\da-f]{20,})$/i.exec(word)?.[1]?.length;
    if (digits)
        return `which has ${digits} hexadecimal digits, where a SHA-256 has 64`;
    if (/^CVE/i.test(word))
        return 'which is no CVE id such as CVE-2021-44228';
    if (/^GHSA/i.test(word))
        return 'which is no GHSA id such as GHSA-jfh8-c2jp-5v3q';
    return 'which is neither an advisory such as CVE-2021-44228, a package URL such as pkg:npm/left-pad@1.3.0, nor a SHA-256';
}

// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
;// CONCATENATED MODULE: ./src/app/affected/aliases.ts



/** A report lists an advisory under one id, so its others are asked for. `otherIds` is null without GitHub. */
async function withAliases(asked, otherIds) {
    const resolved = { queries: [], notes: [], failures: [] };
    const aliasesOf = async (id) => {
        const onlyItself = `${id} was matched under that id alone, and a release that lists it under its ${CVE.test(id) ? 'GHSA' : 'CVE'} id was not.`;
        try {
            if (!CVE.test(id) && !GHSA.test(id)) {
                resolved.notes.push(`${onlyItself} Reports are only known to use CVE and GHSA ids, so give those too.`);
            }
            else if (otherIds === null) {
                resolved.notes.push(`${onlyItself} Give both ids, or set GITHUB_API_URL to have GitHub asked.`);
            }
            else {
                const found = await otherIds(id);
                if ((0,lookup/* isAbsent */.W0)(found))
                    resolved.notes.push(`${onlyItself} GitHub does not know ${id}, so check its spelling.`);
                else if (found.length === 0)
                    resolved.notes.push(`${onlyItself} GitHub knows no other id for it.`);
                else
                    return found;
            }
        }
        catch (error) {
            resolved.failures.push(`${onlyItself} ${(0,errors/* toProblem */.H8)(error).message}`);
        }
        return [];
    };
    for (const query of asked) {
        resolved.queries.push(query.kind === 'advisory' ? { ...query, aliases: await aliasesOf(query.id) } : query);
    }
    return resolved;
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
;// CONCATENATED MODULE: ./src/core/affected/answer.ts
function noFindings() {
    const counts = { listed: 0, read: 0, previewsLeftOut: 0 };
    return { hits: [], nearMisses: [], unread: [], unexamined: [], analyses: null, counts };
}
const BY_NUMBERS = new Intl.Collator('en', { numeric: true });
/** One entry for each query, in an order that does not depend on which release was read first. */
function joinNearMisses(all) {
    const sorted = (texts) => [...new Set(texts)].sort(BY_NUMBERS.compare);
    return sorted(all.map(({ query }) => query)).map((query) => {
        const own = all.filter((each) => each.query === query);
        return {
            query,
            versions: sorted(own.flatMap(({ versions }) => versions)),
            namesakes: sorted(own.flatMap(({ namesakes }) => namesakes)),
        };
    });
}

// EXTERNAL MODULE: ./src/core/findings/advisories.ts
var advisories = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/core/findings/exposures.ts
var exposures = __webpack_require__(3420);
// EXTERNAL MODULE: ./src/core/findings/rules.ts
var findings_rules = __webpack_require__(6917);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
// EXTERNAL MODULE: ./src/core/placement/installed-package.ts
var installed_package = __webpack_require__(1052);
;// CONCATENATED MODULE: ./src/core/affected/names.ts



const NO_COMPONENT = { name: '', version: '', purl: '' };
const MAX_FILE_NAME_LENGTH = 255;
/** These say nothing about how the software is packaged. */
const OPEN_TYPES = ['generic', 'github', 'gitlab', 'bitbucket'];
/** These repackage the same native software, and their namespace is only the packager. */
const NATIVE_TYPES = ['deb', 'rpm', 'apk', 'alpm', 'conan', 'conda'];
/** How the entry is related to the wanted package, and its version, which can be empty. */
function recognise(wanted, entry) {
    const { purl, component } = entry;
    const kinship = purl && kinshipOf(wanted, purl);
    const byPurl = kinship && { version: purl.version || (component?.version ?? ''), kinship };
    return byPurl && kinship !== 'namesake' ? byPurl : (byNames(wanted, entry) ?? byPurl);
}
function kinshipOf(wanted, held) {
    const hasName = (0,findings_copies/* foldName */.zN)(held.name) === (0,findings_copies/* foldName */.zN)(wanted.name);
    if (held.type !== wanted.type)
        return hasName ? (mayOverlap(wanted.type, held.type) ? 'alike' : 'namesake') : null;
    if (hasName && isSamePackage(wanted, held))
        return 'same';
    if (isUnder(wanted, held))
        return 'member';
    if (wanted.type === 'golang' && isInModule(wanted, held))
        return 'parent';
    if (!hasName)
        return null;
    // To npm, a name without a scope is whole. Elsewhere the start of the namespace may have been left out.
    const isShortened = wanted.type !== 'npm' && [wanted, held].some((each) => endsBoth(each, wanted, held));
    return isShortened || mayOverlap(wanted.type, held.type) ? 'alike' : 'namesake';
}
function mayOverlap(a, b) {
    if (a === b && a !== 'generic' && OPEN_TYPES.includes(a))
        return false;
    return [a, b].some((type) => OPEN_TYPES.includes(type)) || [a, b].every((type) => NATIVE_TYPES.includes(type));
}
/** The service leaves out the group of some jars. People leave out that, a distribution, and the `@` of a scope. */
function isSamePackage(wanted, held) {
    const isOptional = wanted.type === 'maven' || NATIVE_TYPES.includes(wanted.type);
    const isLeftOut = isOptional && [held.namespace, wanted.namespace].includes('');
    const keyOf = (purl) => (0,model_purl/* packageKey */.MO)({ ...purl, namespace: isLeftOut ? '' : pathOf(purl, purl.namespace) });
    return keyOf(held) === keyOf(wanted);
}
function isUnder(wanted, held) {
    // `babel` is a package of its own, and `debian` is no software.
    if (wanted.type === 'npm' ? !wanted.name.startsWith('@') : NATIVE_TYPES.includes(wanted.type))
        return false;
    return held.namespace !== '' && `${pathOf(held, held.namespace)}/`.startsWith(`${pathOf(wanted)}/`);
}
/** Go's advisories name a package, and reports its module. A path that starts with no host is the standard library's. */
function isInModule(wanted, module) {
    const [path, root] = [pathOf(wanted), pathOf(module)];
    if (root === 'stdlib')
        return !/^[^/]*\./.test(path);
    return path.startsWith(`${root.replace(/\/v\d+$/, '')}/`);
}
function endsBoth({ namespace }, ...both) {
    return (namespace === '' || both.every((purl) => `/${pathOf(purl, purl.namespace)}`.endsWith(`/${pathOf(purl, namespace)}`)));
}
/** The whole name, or a part of it, with a slash between its levels. */
function pathOf(purl, name = (0,model_purl/* displayName */.QC)(purl)) {
    const path = name.toLowerCase().replace(/^@/, '');
    return purl.type === 'maven' ? path.replace(/[.:]/g, '/') : path;
}
function byNames(wanted, { component, purl, path }) {
    const name = (0,findings_copies/* foldName */.zN)(wanted.name);
    const { name: product, version } = component ?? NO_COMPONENT;
    if ([name, (0,findings_copies/* foldName */.zN)((0,model_purl/* displayName */.QC)(wanted))].includes((0,findings_copies/* foldName */.zN)(product.replaceAll(' ', '-')))) {
        // A native program or library has only a product name.
        if (!purl)
            return { version, kinship: wanted.type === 'generic' ? 'same' : 'hinted' };
        if (mayOverlap(wanted.type, purl.type))
            return { version, kinship: 'alike' };
    }
    if (!(0,findings_copies/* foldName */.zN)(path).includes(name))
        return null;
    const installed = purl ? null : (0,installed_package/* packageOf */.w)(NO_COMPONENT, path);
    if (installed && ['same', 'alike'].includes(kinshipOf(wanted, installed) ?? '')) {
        return { version: installed.version, kinship: 'hinted' };
    }
    // The service guesses the names of jars without metadata: `asm-tree-7.3.1.jar` is `org.objectweb.asm.tree:tree`.
    const fileName = path.slice(-MAX_FILE_NAME_LENGTH).split(/[\\/]/).at(-1) ?? '';
    const [, artifact = '', inName = ''] = /^(.+?)-(\d+\..*)\.jar$/i.exec(fileName) ?? [];
    const mayBeJar = wanted.type === 'maven' || mayOverlap(wanted.type, 'maven');
    return mayBeJar && (0,findings_copies/* foldName */.zN)(artifact) === name ? { version: inName, kinship: 'hinted' } : null;
}

;// CONCATENATED MODULE: ./src/core/affected/packages.ts






const DOUBT_OF_KINSHIP = {
    hinted: 'name',
    alike: 'name',
    member: 'path',
    parent: 'path',
};
const DOUBT_OF_FIT = {
    variant: 'variant',
    span: 'span',
    allowed: 'range',
    unknown: 'version-unknown',
};
function isCopy({ software, file }) {
    return software === file;
}
/** Parses each package URL once, however many packages are wanted. */
function candidatesAmong(occurrences) {
    const parsed = new Map();
    return occurrences.map((each) => {
        const { component } = each.software;
        const purl = component?.purl ? (0,maps/* remember */.k)(parsed, component.purl, () => (0,model_purl/* parsePurl */.$l)(component.purl)) : null;
        return { ...each, component, purl, path: isCopy(each) ? (each.file?.path ?? '') : '' };
    });
}
function findPackage(candidates, wanted) {
    const named = candidates.flatMap((each) => {
        const seen = recognise(wanted, each);
        return seen ? { ...each, ...seen } : [];
    });
    const same = named.filter(({ kinship }) => kinship === 'same');
    const copies = [...new Set(same.filter(isCopy).map(({ version }) => version))];
    const [found, versions, namesakes] = [[], new Set(), new Set()];
    for (const each of named) {
        const { kinship, purl, version, component } = each;
        // A Go package belongs to the module with the longest path.
        if (kinship === 'parent' && same.length > 0)
            continue;
        if (kinship === 'namesake') {
            namesakes.add((0,findings_copies/* withoutVersion */.Pv)(component?.purl ?? ''));
            continue;
        }
        // `pkg:generic` has no rules for versions, but the package that it finds may have.
        const type = (0,manifest/* ecosystemOf */.Mg)(wanted.type) ?? purl?.type ?? wanted.type;
        const fit = versionFit({ ...wanted, type }, version, !isCopy(each));
        const isVague = wanted.version === '' ? !/^v?\d[\w.+-]*$/.test(version) : fit === 'allowed' || fit === 'unknown';
        if (fit === 'no')
            versions.add(version);
        else if (!isVague || !isSettled(each, type, copies)) {
            const other = purl && kinship !== 'same' && kinship !== 'hinted' ? (0,model_purl/* packageKey */.MO)(purl) : '';
            found.push({ ...each, doubt: DOUBT_OF_KINSHIP[kinship] ?? DOUBT_OF_FIT[fit] ?? null, key: `${other}@${version}` });
        }
    }
    return { found, versions: [...versions], namesakes: [...namesakes] };
}
/** A copy says which version is meant by a mere name, or by a declaration that allows the copy's. */
function isSettled(entry, type, copies) {
    if (entry.kinship === 'hinted')
        return copies.length > 0;
    if (entry.kinship !== 'same' || isCopy(entry) || !entry.purl)
        return false;
    const { purl } = entry;
    return copies.some((version) => versionFit({ ...purl, type, version }, entry.version, true) !== 'no');
}

;// CONCATENATED MODULE: ./src/core/affected/match.ts







function matchReport(report, queries) {
    const occurrences = [...(0,exposures/* softwareIn */.Rd)(report)];
    const isAbsent = (0,findings_copies/* absenceAmong */.KC)((0,findings_copies/* copiesAmong */.uW)(report.files));
    const candidates = queries.some(({ kind }) => kind === 'package') ? candidatesAmong(occurrences) : [];
    const nearMisses = [];
    const find = (query) => {
        if (query.kind === 'advisory')
            return findAdvisory(report, occurrences, [query.id, ...query.aliases]);
        if (query.kind === 'sha256')
            return occurrences.filter((each) => isCopy(each) && each.file?.sha256 === query.id);
        const { found, versions, namesakes } = findPackage(candidates, query.purl);
        if (versions.length + namesakes.length > 0)
            nearMisses.push({ query: query.id, versions, namesakes });
        return found;
    };
    const all = queries.flatMap((query) => {
        const matches = [...(0,maps/* groupBy */.$)(find(query), keyOf).values()].map((found) => {
            const copies = found.filter(isCopy);
            const holders = copies.length > 0 ? copies : found;
            const { software, advisory = null, doubt = null } = holders.find((each) => !each.doubt) ?? holders[0] ?? NOWHERE;
            const { component } = software;
            const forDevelopment = found.every((each) => each.software.isForDevelopment);
            const declaredOnly = copies.length === 0 && (forDevelopment || isAbsent(component));
            return {
                query: query.id,
                advisory,
                component,
                files: (0,exposures/* holdersOf */.pW)(holders).files,
                declaredOnly,
                forDevelopment,
                doubt,
            };
        });
        const isListed = matches.some(({ files }) => files.some(({ path }) => path === ''));
        return isListed ? matches : [...matchArtifact(report.artifact.sha256, [query]), ...matches];
    });
    return { matches: all, nearMisses };
}
/** What the hash of the artifact alone shows. */
function matchArtifact(sha256, queries) {
    const plain = { advisory: null, component: null, declaredOnly: false, forDevelopment: false, doubt: null };
    return queries.flatMap(({ id }) => (id === sha256 ? { query: id, files: [{ path: '', sha256 }], ...plain } : []));
}
const NOWHERE = {
    software: { component: null, active: [], triaged: [], malicious: false },
    file: undefined,
    fileId: '',
};
function keyOf({ software: { component }, advisory, key }) {
    return key ?? [advisory?.id, advisory?.status, (0,advisories/* identityOf */.cu)(component, ''), component?.version].join('\n');
}
function findAdvisory(report, occurrences, ids) {
    const wanted = new Set(ids.map((id) => id.toLowerCase()));
    const isWanted = (id) => wanted.has(id.toLowerCase());
    const open = (id) => {
        const rules = (0,advisories/* ruleIdsOf */.mZ)(report.advisories.get(id) ?? advisories/* UNDESCRIBED_ADVISORY */.nH).flatMap((rule) => report.rules.get(rule) ?? []);
        return { id, status: (0,model_status/* worstStatus */.A4)(rules.map((rule) => (0,findings_rules/* rateRule */.h)(rule, report.assessments).status)) };
    };
    const found = occurrences.flatMap((each) => [
        ...each.software.active.filter(isWanted).map((id) => ({ ...each, advisory: open(id) })),
        ...each.software.triaged.filter(isWanted).map((id) => ({ ...each, advisory: { id, status: 'triaged' } })),
    ]);
    if (found.length > 0)
        return found;
    return [...report.advisories.keys()].filter(isWanted).map((id) => ({ ...NOWHERE, advisory: open(id) }));
}

// EXTERNAL MODULE: ./src/core/dates.ts
var core_dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/findings/inventory.ts + 1 modules
var inventory = __webpack_require__(6535);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/core/versions/nearest-name.ts
var nearest_name = __webpack_require__(891);
// EXTERNAL MODULE: ./src/app/analysis/download.ts
var download = __webpack_require__(3264);
;// CONCATENATED MODULE: ./src/app/affected/search.ts










/** Enough to use the limit of exports. Each holds a report in memory. */
const AT_ONCE = 4;
/** A rescan that starts between the status and the export is waited for this long. */
const RESCAN_PATIENCE_MS = 120_000;
/** After so many releases or lists in a row, the Portal is taken to be out of reach. */
const MAX_OUTAGES = 8;
/** Reads the full report of every release in scope. Whatever stops it from reading one ends up in `unread`. */
class Search {
    world;
    queries;
    findings = noFindings();
    outages = 0;
    constructor(world, queries) {
        this.world = world;
        this.queries = queries;
    }
    /** Each package's newest release comes first, then each one's second, and previews last. */
    async run(scope) {
        const packages = await this.listPackages(scope);
        const reading = (0,p_limit/* default */.A)(AT_ONCE);
        const work = [];
        const later = [];
        let [done, isListed] = [0, false];
        const start = (ref) => {
            const read = async () => {
                await this.attempt(ref, () => this.read(ref));
                done++;
                if (isListed)
                    this.world.onProgress(done, this.findings);
            };
            work.push(reading(read));
        };
        // Exports are the scarce thing, so they start while a large group is still being listed.
        await (0,p_limit/* default */.A)(AT_ONCE).map(packages, async (ref) => {
            const versions = await this.attempt(ref, () => this.listVersions(ref, scope));
            for (const [rank, each] of (versions ?? []).entries()) {
                if (rank === 0 && !(0,names/* isPreview */.bU)(each.version))
                    start(each);
                else
                    later.push({ ref: each, rank });
            }
        });
        isListed = true;
        this.world.onProgress(done, this.findings);
        for (const { ref } of later.sort((a, b) => previewsLast(a.ref, b.ref) || a.rank - b.rank))
            start(ref);
        await Promise.all(work);
        return this.findings;
    }
    async listPackages({ projects, packages }) {
        const { portal } = this.world;
        const lists = await (0,p_limit/* default */.A)(AT_ONCE).map(chosen('project', projects, await portal.listProjects()), async (project) => {
            const names = await this.attempt({ project }, async () => (0,lookup/* required */.mw)(await portal.listPackages(project)));
            return (names ?? []).map((name) => ({ project, package: name }));
        });
        const all = lists.flat();
        // A name that is missing may be in a project that could not be listed.
        if (this.findings.unread.length === 0)
            chosen('package', packages, all.map((ref) => ref.package));
        return all.filter((ref) => packages.length === 0 || packages.includes(ref.package));
    }
    async listVersions(ref, { previews }) {
        const stored = (0,lookup/* required */.mw)(await this.world.portal.listVersions(ref)).map(({ name }) => ({ ...ref, version: name }));
        const wanted = stored.filter(({ version }) => previews || !(0,names/* isPreview */.bU)(version));
        this.outages = 0;
        this.findings.counts.listed += wanted.length;
        this.findings.counts.previewsLeftOut += stored.length - wanted.length;
        return wanted.sort(previewsLast);
    }
    async read(ref) {
        // The status costs no export, and tells a failed analysis from a running one.
        const progress = (0,lookup/* required */.mw)(await this.world.portal.progress(ref));
        this.outages = 0;
        let matches = matchArtifact(progress.sha256, this.queries);
        try {
            if (progress.state === 'failed')
                throw new errors/* GateError */.ue('Its analysis failed.');
            if (progress.state === 'running')
                throw new errors/* GateError */.ue('Its analysis is still running.');
            const report = await this.readReport(ref, progress);
            matches = report.matches;
            if (report.lacks)
                throw new errors/* GateError */.ue(`Its report is incomplete: it lacks ${report.lacks}.`);
            this.findings.counts.read++;
        }
        finally {
            if (matches.length > 0)
                await this.addHit(ref, progress, matches);
        }
    }
    async readReport(ref, progress) {
        const { world, findings } = this;
        const deadline = { ...world.deadline, at: Math.min(world.deadline.at, world.clock.now() + RESCAN_PATIENCE_MS) };
        const { value, path } = (0,lookup/* required */.mw)(await (0,download/* fetchFromReport */.xI)({ ...world, deadline }, ref, progress.sha256, (report) => ({
            ...matchReport(report, this.queries),
            // A report lists at least the artifact itself.
            lacks: report.files.size === 0 ? 'files' : (0,inventory/* unlistedIn */.M)(report),
            unexamined: report.unexamined,
            timestamp: report.timestamp,
        })));
        await world.files.remove(path);
        findings.nearMisses = joinNearMisses([...findings.nearMisses, ...value.nearMisses]);
        if (value.unexamined)
            findings.unexamined.push({ ...ref, ...value.unexamined });
        const time = (0,core_dates/* timeOf */.nR)(progress.timestamp ?? value.timestamp);
        if (time !== null) {
            const { oldest = time, newest = time } = findings.analyses ?? {};
            findings.analyses = { oldest: time < oldest ? time : oldest, newest: time > newest ? time : newest };
        }
        return value;
    }
    async addHit(ref, { sha256, timestamp, reportUrl }, matches) {
        const known = await this.attempt(ref, () => this.world.standing(ref), 'Its standing is unknown. ');
        const { released = false, approval = 'pending', isAutomatic = false, published = null } = known ?? {};
        const standing = known && { released, approval, isAutomatic, published };
        const hit = { ...ref, sha256, analysed: (0,core_dates/* timeOf */.nR)(timestamp), reportUrl, standing, matches };
        this.findings.hits.push(hit);
        this.world.onHit(hit);
    }
    /** Null when the work fails, or cannot be started any more. Then `subject` is unread. */
    async attempt(subject, work, prefix = '') {
        try {
            this.world.deadline.signal.throwIfAborted();
            if (this.outages >= MAX_OUTAGES)
                throw new errors/* GateError */.ue('It was not tried, since the Portal kept failing.');
            return await work();
        }
        catch (error) {
            const { message, remedy, outage } = (0,errors/* toProblem */.H8)(error);
            if (outage || (0,errors/* refusalReason */.b)(error) === 'bad-token')
                this.outages++;
            this.findings.unread.push({ ...subject, reason: `${prefix}${message} ${remedy}`.trim() });
            return null;
        }
    }
}
/** The wanted names, or all. One that is not held would look like a clean bill, so it is an error. */
function chosen(kind, wanted, held) {
    const missing = wanted.find((name) => !held.includes(name));
    if (missing === undefined)
        return wanted.length > 0 ? [...new Set(wanted)] : held;
    const nearest = (0,nearest_name/* nearestName */.q)(missing, held);
    throw new errors/* GateError */.ue(`There is no ${kind} "${missing}" to search.`, nearest ? `The nearest name is "${nearest}".` : '');
}
function previewsLast(a, b) {
    return Number((0,names/* isPreview */.bU)(a.version)) - Number((0,names/* isPreview */.bU)(b.version));
}

// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/notes.ts
var core_notes = __webpack_require__(7634);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/render/affected.ts






/** `--json` has all. */
const SHOWN = 10;
const DOUBTS = {
    'version-unknown': 'its version is missing or cannot be compared',
    range: 'its range allows that version',
    variant: 'a variant of the version',
    span: 'if the hyphen means a range',
    name: 'matched by name alone',
    path: 'matched by the start of the name',
};
const STATUSES = {
    triaged: 'triaged in the Portal',
    pass: "passes the Portal's policy",
    warning: "a warning by the Portal's policy",
    fail: "fails the Portal's policy",
};
function hitLines(hit) {
    const facts = [standingOf(hit), hit.analysed && `analysed ${hit.analysed.slice(0, 10)}`];
    return [`${(0,names/* describeRef */.Ro)(hit)}: ${(0,wording/* joinParts */.nn)(facts, '; ')}`, ...hit.matches.flatMap(matchLines)];
}
function standingOf({ standing, version }) {
    if (standing === null)
        return 'standing unknown';
    const { released, approval, isAutomatic, published } = standing;
    const parts = [
        (0,names/* isPreview */.bU)(version) && 'a preview',
        released ? 'released in the Portal' : 'not marked as released in the Portal',
        approval === 'approved' && isAutomatic ? 'approved automatically' : approval !== 'pending' && approval,
        published !== null && `${published ? '' : 'not '}published on GitHub`,
    ];
    return (0,wording/* joinParts */.nn)(parts, ', ');
}
function matchLines({ query, advisory, component, files, declaredOnly, forDevelopment, doubt }) {
    const name = component && (0,render_escape/* clip */.$Q)(component.purl || `${component.name} ${component.version}`.trim(), 300);
    const what = [
        query,
        advisory && advisory.id !== query && `as ${advisory.id}`,
        name !== query && name && `${advisory ? 'in' : 'as'} ${name}`,
    ];
    const marks = (0,wording/* joinParts */.nn)([
        advisory && STATUSES[advisory.status],
        declaredOnly && `only declared${forDevelopment ? ', for development' : ''}`,
        doubt && DOUBTS[doubt],
    ], '; ');
    const paths = files.map(({ path }) => `${declaredOnly ? 'declared by ' : ''}${(0,render_escape/* clipMiddle */.e9)(path, 300) || 'the artifact itself'}`);
    return [`  ${(0,wording/* joinParts */.nn)(what, ' ')}${marks && ` (${marks})`}`, ...indented(paths, '    ')];
}
function indented(lines, indent) {
    const more = lines.length > SHOWN ? [`and ${(0,units/* formatCount */.B4)(lines.length - SHOWN)} more`] : [];
    return [...lines.slice(0, SHOWN), ...more].map((line) => indent + line);
}
function nameOfUnread({ project, package: name, version }) {
    if (name === undefined)
        return `all of ${project}`;
    return version === undefined ? `all of ${project}/${name}` : (0,names/* describeRef */.Ro)({ project, package: name, version });
}
/** What follows the hits. Only a complete search says that something was not found. */
function summaryLines(findings, queries, isComplete) {
    const { hits, nearMisses, unread, unexamined, counts } = findings;
    const tallies = queries.flatMap(({ id }) => {
        const count = hits.filter(({ matches }) => matches.some(({ query }) => query === id)).length;
        const { versions = [], namesakes = [] } = nearMisses.find(({ query }) => query === id) ?? {};
        const others = seenLines('Other versions seen', versions);
        if (count > 0)
            return [`  ${id}: in ${isComplete ? '' : 'at least '}${(0,units/* plural */.LS)(count, 'release')}`, ...others];
        const answer = isComplete ? 'not found' : 'unknown, since the search is incomplete';
        return [`  ${id}: ${answer}`, ...others, ...seenLines('Other packages of that name', namesakes)];
    });
    const reasons = [...(0,maps/* groupBy */.$)(unread, ({ reason }) => reason)];
    return [
        `Read ${(0,units/* formatCount */.B4)(counts.read)} of ${(0,units/* plural */.LS)(counts.listed, 'release')}.`,
        ...tallies,
        ...section('Not read, so possibly affected:', reasons.map(([reason, all]) => `${(0,wording/* listSome */.XT)(all, SHOWN, nameOfUnread)}: ${reason}`)),
        ...section('Not searched in full:', unexamined.map((each) => (0,wording/* joinParts */.nn)([(0,names/* describeRef */.Ro)(each), (0,wording/* unexaminedSummary */.bV)(each), (0,wording/* listSome */.XT)(each.paths, 3, (path) => (0,render_escape/* clipMiddle */.e9)(path, 300))], ': '))),
    ];
}
function seenLines(label, seen) {
    return seen.length === 0 ? [] : [`    ${label}: ${(0,wording/* listSome */.XT)(seen, SHOWN, (text) => (0,render_escape/* clip */.$Q)(text, 100))}`];
}
function section(heading, lines) {
    return lines.length === 0 ? [] : ['', heading, ...indented(lines, '  ')];
}
/** What the answer rests on, and what it cannot know. */
function basisNotes({ analyses, counts }, queries, today) {
    const asks = (kind) => queries.some((query) => query.kind === kind);
    const [oldest = '', newest] = [analyses?.oldest.slice(0, 10), analyses?.newest.slice(0, 10)];
    const age = analyses && Math.max(0, (0,core_dates/* daysBetween */.YM)(oldest, today));
    const dates = `, made ${oldest === newest ? `on ${oldest}` : `from ${oldest} to ${newest}`}. The oldest is ${(0,units/* plural */.LS)(age ?? 0, 'day')} old`;
    return [
        counts.read > 0 && `This rests on the analyses that the Portal has stored${analyses ? dates : ''}.`,
        asks('advisory') &&
            'An analysis does not know an advisory that was published after it. For a fresh one, search for the package URL.',
        asks('sha256') &&
            'A report lists the artifact and only some of the files in it, such as packages. A hash of another file is not found.',
        counts.previewsLeftOut > 0 &&
            `This leaves out ${(0,units/* plural */.LS)(counts.previewsLeftOut, 'preview')}. Add --previews to search those too.`,
    ].filter((note) => note !== false);
}

// EXTERNAL MODULE: ./src/system/heap.ts + 1 modules
var heap = __webpack_require__(8283);
// EXTERNAL MODULE: ./src/app/history/releases.ts + 1 modules
var releases = __webpack_require__(2384);
// EXTERNAL MODULE: ./src/core/url.ts
var url = __webpack_require__(38);
// EXTERNAL MODULE: ./src/git/clone.ts
var clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/github/advisories.ts
var github_advisories = __webpack_require__(9424);
;// CONCATENATED MODULE: ./src/github/advisory-ids.ts



const Advisories = dist/* array */.YOg(dist/* object */.Ikc({ ghsa_id: dist/* pipe */.FsL(dist/* string */.YjP(), dist/* regex */.yGV(/^GHSA(-\w{4}){3}$/)) }));
/** The CVE id of a GHSA id, or the GHSA ids of a CVE id. Absent for a GHSA id that GitHub does not know. */
async function otherIdsOf(api, id) {
    if (id.startsWith('GHSA')) {
        const cve = await (0,github_advisories/* cveLookup */.D)(api, false)(id);
        return (0,lookup/* isAbsent */.W0)(cve) ? cve : cve === null ? [] : [cve];
    }
    const call = { purpose: `look up ${id}`, permission: 'metadata: read' };
    const listed = await api.list(call, Advisories, ({ paginate }) => paginate('GET /advisories', { cve_id: id }));
    return listed.map((advisory) => advisory.ghsa_id);
}

// EXTERNAL MODULE: ./src/github/api.ts + 1 modules
var api = __webpack_require__(461);
// EXTERNAL MODULE: ./src/github/forge.ts + 13 modules
var github_forge = __webpack_require__(2581);
// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(3347);
// EXTERNAL MODULE: ./src/cli/environment.ts
var environment = __webpack_require__(7479);
;// CONCATENATED MODULE: ./src/cli/affected/github.ts










/** The search waits for the other ids, and a rate limit of GitHub can last an hour. */
const ALIAS_LIMIT_MS = 30_000;
/** The lookups that GitHub has a part in, where the environment names it. */
function githubLookups({ network, client: portal }, notes) {
    const inPortal = async (ref) => (0,lookup/* required */.mw)(await portal.standing(ref));
    const apiUrl = (0,environment/* readVariable */.nt)('GITHUB_API_URL')?.replace(/\/+$/, '') ?? '';
    if (!(0,url/* parseUrl */.D)(apiUrl))
        return { otherIds: null, standing: inPortal };
    const settings = { apiUrl, repository: (0,environment/* readVariable */.nt)('GITHUB_REPOSITORY') ?? '', token: (0,environment/* readSecret */.n5)('github-token') };
    const limiter = (0,api/* githubLimiter */.m)(network.clock);
    const forge = (0,github_forge/* createForge */.u)(settings, network, limiter);
    const repository = {
        ...(0,clone/* gitRepository */.x)(process.cwd(), network.deadline.signal),
        ...forge.history,
        isPublished: (tag) => forge.releases.isPublished(tag),
    };
    const history = new releases/* ReleaseHistory */.y({ portal, repository, forge }, { tag: null, version: undefined, tagPrefix: undefined }, notes);
    return {
        otherIds(id) {
            const ms = Math.min(ALIAS_LIMIT_MS, network.deadline.at - network.clock.now());
            const deadline = (0,clock/* startDeadline */.db)(ms, new errors/* Interrupted */.j$('GitHub did not answer in time.'), network.deadline.signal);
            return otherIdsOf(new api/* GitHubApi */.y(settings, { ...network, deadline }, limiter), id);
        },
        // Another project's `v1.0.0` has nothing to do with this repository's.
        standing: (ref) => (ref.project === settings.repository.split('/')[1] ? history.standing(ref) : inPortal(ref)),
    };
}

// EXTERNAL MODULE: ./src/core/rate-window.ts
var rate_window = __webpack_require__(5346);
// EXTERNAL MODULE: ./src/service/portal/api.ts
var portal_api = __webpack_require__(5710);
;// CONCATENATED MODULE: ./src/cli/affected/progress.ts



const STEP = 10;
/** Says first how long the search must take, and whether `timeout` allows that, and then how far it is. */
function progressLog({ log, clock, deadline }) {
    const start = clock.now();
    let hasBegun = false;
    return (done, { counts: { listed }, hits }) => {
        if (deadline.signal.aborted || listed === 0)
            return;
        const leastMs = Math.floor((listed - 1) / portal_api/* PORTAL_LIMITS */.Wc.export) * rate_window/* RATE_SPAN_MS */.f;
        if (!hasBegun) {
            const pace = ` The Portal gives ${portal_api/* PORTAL_LIMITS */.Wc.export} reports a minute, so that takes about ${(0,units/* formatDuration */.a3)(leastMs)}.`;
            log.info(`Searching ${(0,units/* plural */.LS)(listed, 'release')}, each package's newest first.${leastMs > 0 ? pace : ''}`);
            if (start + leastMs > deadline.at) {
                log.info('Warning: `--timeout` ends before that. Raise it, or narrow the search with `--project` or `--package`.');
            }
        }
        else if (done % STEP === 0 && done < listed) {
            log.info(`${(0,units/* formatCount */.B4)(done)} of ${(0,units/* formatCount */.B4)(listed)} done, ${(0,units/* plural */.LS)(hits.length, 'hit')} so far.`);
        }
        hasBegun = true;
    };
}

;// CONCATENATED MODULE: ./src/cli/affected/index.ts












async function affected(flags, session, printsJson) {
    const { terminal, network, world } = session;
    const asked = readQueries(flags.ids);
    (0,heap/* keepHeapSmall */.p)();
    const warnings = new core_notes/* Notes */.u();
    const { otherIds, standing } = githubLookups(session, warnings);
    const { queries, notes, failures } = await withAliases(asked, otherIds);
    const onHit = (hit) => hitLines(hit).forEach((line) => (printsJson ? terminal.log.info(line) : terminal.out(line)));
    const search = new Search({ ...world, standing, onHit, onProgress: progressLog(network) }, queries);
    const shown = queries.map((query) => ({
        kind: query.kind,
        id: query.id,
        aliases: 'aliases' in query ? query.aliases : [],
    }));
    const documentOf = (found, error) => ({
        complete: error === null,
        error,
        queries: shown,
        ...found,
        notes,
    });
    let findings;
    try {
        findings = await search.run({ projects: flags.project, packages: flags.package, previews: flags.previews });
    }
    catch (error) {
        // The search could not start. That is an incomplete answer too, so it has a document.
        const { message, remedy } = (0,errors/* toProblem */.H8)(error);
        return {
            json: documentOf(noFindings(), `${message} ${remedy}`.trim()),
            lines: [],
            error: new errors/* GateError */.ue(message, remedy),
        };
    }
    finally {
        for (const { message } of warnings.all)
            terminal.log.info(`Warning: ${message}`);
    }
    const problems = [...problemsOf(findings), ...failures];
    const complete = problems.length === 0;
    notes.push(...failures, ...basisNotes(findings, queries, (0,core_dates/* dayOf */.kb)(network.clock.now())));
    // The sort is stable, so a package's newest release mostly stays first.
    findings.hits.sort((a, b) => (0,finding/* compareText */.n6)(a.project, b.project) || (0,finding/* compareText */.n6)(a.package, b.package));
    return {
        json: documentOf(findings, complete ? null : problems.join('\n')),
        lines: [...(findings.hits.length > 0 ? [''] : []), ...summaryLines(findings, queries, complete), '', ...notes],
        failed: findings.hits.length > 0,
        error: complete ? undefined : new errors/* GateError */.ue(problems.join('\n')),
    };
}
function readQueries(ids) {
    try {
        return parseQueries(ids);
    }
    catch (error) {
        throw new errors/* GateError */.ue(`An <id> ${(0,errors/* survivable */.K1)(error)}.`, 'See `artifact-gate affected --help`.');
    }
}
function problemsOf({ unread: [first], counts }) {
    if (first)
        return [`The search is incomplete. ${nameOfUnread(first)}: ${first.reason}`];
    return counts.listed > 0 ? [] : ['There is no release to search. Check the group, `--project` and `--package`.'];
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

/***/ 3320:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KX: () => (/* binding */ DIFF_REPORT_PATHS),
/* harmony export */   Vi: () => (/* binding */ DiffBuilder),
/* harmony export */   i8: () => (/* binding */ readDiffReport)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9440);
/* harmony import */ var _full_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6761);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3153);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8807);






const WHAT = 'the diff report';
const ChangeList = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ change: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Text */ .EY, current: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Prose */ .s7 }));
const Classifications = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ current: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), '') }));
const Entry = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    file: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .WireFile */ .yd,
    // Only this shows a newly malicious file, so an entry without it cannot count as harmless.
    changes: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ hash: ChangeList, name: ChangeList, indicator: ChangeList, classification: Classifications }), {}),
});
const Store = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ project: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb, package: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb, version: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .OptionalName */ .qb });
/** The key of the store holds the purl type, as in `rl-store`. */
const Side = valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_5__/* .looseObject */ ._H3({ artifact: valibot__WEBPACK_IMPORTED_MODULE_5__/* .nullish */ .cl6(_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .WireFile */ .yd, {}) }), {}), valibot__WEBPACK_IMPORTED_MODULE_5__/* .transform */ .pdi((side) => {
    const store = valibot__WEBPACK_IMPORTED_MODULE_5__/* .safeParse */ .xLC(Store, Object.entries(side).find(([key]) => key.endsWith('-store'))?.[1]);
    return { artifact: side.artifact, ...(store.success ? store.output : valibot__WEBPACK_IMPORTED_MODULE_5__/* .parse */ .qgA(Store, {})) };
}));
const Info = valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    source: Side,
    target: Side,
    summary: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ status: _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Text */ .EY, 'files-added': _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_, 'files-changed': _wire_js__WEBPACK_IMPORTED_MODULE_4__/* .Count */ .y_ }),
});
const DIFF_REPORT_PATHS = ['$.report.info', '$.report.diff.*'];
/** Builds a `Diff` from the pieces of an `rl-diff` as they stream by. */
class DiffBuilder {
    info;
    entries = 0;
    paths = { added: [], changed: [], removed: [] };
    behaviours = new Map();
    malicious = [];
    /** A diff of equal files has no entries, but it still has two sides. */
    get isRecognised() {
        return this.entries > 0 || valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ source: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({}), target: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({}) }), this.info);
    }
    add([, section], value) {
        if (section === 'info')
            return void (this.info = value);
        if (++this.entries > _full_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_ENTRIES */ .zi)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`The diff has over ${_full_report_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_REPORT_ENTRIES */ .zi} entries.`);
        const { file, changes } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(Entry, value, `an entry of ${WHAT}`);
        const change = changes.hash[0]?.change.toLowerCase();
        const kind = change === 'added' || change === 'removed' ? change : 'changed';
        // For a changed file, `file` describes the old one.
        const newName = kind === 'changed' ? changes.name[0]?.current : undefined;
        const wasRenamed = newName && file.name !== '' && file.path.endsWith(file.name);
        const path = wasRenamed ? file.path.slice(0, -file.name.length) + newName : file.path;
        this.paths[kind].push(path);
        if (kind === 'removed')
            return;
        for (const { change: what, current } of changes.indicator) {
            if (what.toLowerCase() === 'removed' || current === '')
                continue;
            const paths = this.behaviours.get(current) ?? [];
            paths.push(path);
            this.behaviours.set(current, paths);
        }
        const classes = changes.classification.map(({ current }) => current);
        if ((classes.length > 0 ? classes : [file.classification.status]).some(_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .isMalicious */ .RA)) {
            const sha256 = changes.hash.map(({ current }) => current.toLowerCase()).find((hash) => hash.length === 64);
            this.malicious.push({ path, sha256: sha256 ?? (kind === 'added' || !change ? file.hashes : null) });
        }
    }
    finish() {
        if (!this.isRecognised)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`The file is not ${WHAT}: it has no \`report.diff\`.`);
        const { source, target, summary } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(Info, this.info, `the info of ${WHAT}`);
        if (this.entries === 0 && summary['files-added'] + summary['files-changed'] > 0) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`In ${WHAT}, \`report.diff\` lists none of the changes that it counts.`);
        }
        const { artifact, ...names } = target;
        const behaviours = [...this.behaviours].map(([description, paths]) => ({ description, paths: paths.sort() }));
        return {
            status: (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .toStatus */ .mf)(summary.status, 'the diff'),
            target: { name: artifact.name, size: artifact.size, sha256: artifact.hashes, ...names },
            malicious: this.malicious,
            changes: {
                from: source.version,
                added: this.paths.added.sort(),
                changed: this.paths.changed.sort(),
                removed: this.paths.removed.sort(),
                behaviours: behaviours.sort((a, b) => (0,_core_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.description, b.description)),
                malicious: this.malicious.map(({ path }) => path).sort(),
            },
        };
    }
}
/** Reads `rl-diff` as a stream. */
async function readDiffReport(source) {
    const builder = new DiffBuilder();
    await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_3__/* .visitJson */ .m)(source, WHAT, DIFF_REPORT_PATHS, (path, value) => builder.add(path, value));
    return builder.finish();
}


/***/ }),

/***/ 6761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aw: () => (/* binding */ toRule),
/* harmony export */   ZJ: () => (/* binding */ toAdvisory),
/* harmony export */   h$: () => (/* binding */ WireViolation),
/* harmony export */   iR: () => (/* binding */ readFullReport),
/* harmony export */   wu: () => (/* binding */ WireVulnerability),
/* harmony export */   xI: () => (/* binding */ FullReportBuilder),
/* harmony export */   y_: () => (/* binding */ FULL_REPORT_PATHS),
/* harmony export */   zi: () => (/* binding */ MAX_REPORT_ENTRIES)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7934);
/* harmony import */ var _core_dates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(194);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1128);
/* harmony import */ var _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9440);
/* harmony import */ var _core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3172);
/* harmony import */ var _core_model_status_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9599);
/* harmony import */ var _json_stream_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3153);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8807);











const WHAT = 'the full report';
/** Far above the largest report known, which lists under a thousand files. */
const MAX_REPORT_ENTRIES = 1_000_000;
const References = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ component: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT }), {});
const Identity = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    product: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    version: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    purl: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .OptionalName */ .qb,
    dependencies: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    classification: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Classification */ .Jq,
    vulnerabilities: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ active: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS, triaged: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Names */ .fS }), {}),
});
const WireDependency = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ ...Identity.entries, scenario: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()) });
const WireComponent = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    ..._wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireFile */ .yd.entries,
    identity: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(Identity, {}),
    quality: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY }), {}),
});
const WireViolation = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX,
    category: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    severity: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    effort: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    priority: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), null),
    description: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    references: References,
    statistics: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ exclusions: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Count */ .y_ }), {}),
});
/** The Portal writes the score as text and the version as a number; the Community API does the reverse. */
const Figure = valibot__WEBPACK_IMPORTED_MODULE_7__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()]), ''), valibot__WEBPACK_IMPORTED_MODULE_7__/* .transform */ .pdi((figure) => (Number.isFinite(parseFloat(`${figure}`)) ? parseFloat(`${figure}`) : null)));
const WireVulnerability = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    name: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    summary: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Prose */ .s7,
    cvss: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ baseScore: Figure, version: Figure }), {}),
    exploit: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Texts */ .NT,
    violations: valibot__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullable */ .mee(valibot__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()), [])),
});
const WireSecret = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    service: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY,
    evidence: (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ rule_id: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY, references: References, line_number: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig()), secret: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Text */ .EY })),
});
const Problems = valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ path: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .record */ .g1P(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, valibot__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()), {}) }), {});
const Info = valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    file: WireComponent,
    statistics: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireStatistics */ .$E,
    unpacking: valibot__WEBPACK_IMPORTED_MODULE_7__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ errors: Problems }), {}),
});
const ENVELOPE_PATHS = ['$.timestamp', '$.version', '$.catalogue', '$.report.info'];
const SECTIONS = ['components', 'dependencies', 'violations', 'vulnerabilities', 'secrets'];
const FULL_REPORT_PATHS = [
    ...ENVELOPE_PATHS,
    '$.report.metadata.assessments',
    '$.report.metadata.cryptography.materials.*.type',
    ...SECTIONS.map((section) => `$.report.metadata.${section}.*`),
];
const NONE = [];
/** Builds a `Report` from the pieces of an `rl-json` as they stream by. Key material is never among them. */
class FullReportBuilder {
    head = new Map();
    rules = new Map();
    files = new Map();
    dependencies = new Map();
    advisories = new Map();
    secrets = [];
    ids = new Map();
    holdsPrivateKey = false;
    entries = 0;
    get isRecognised() {
        return this.head.has('assessments') || this.entries > 0;
    }
    add(path, value) {
        const [, , section, key = ''] = path;
        if (path.length < 4)
            return void this.head.set(path.at(-1) ?? '', value);
        if (++this.entries > MAX_REPORT_ENTRIES)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The report has over ${MAX_REPORT_ENTRIES} entries.`);
        const what = `the ${section} of ${WHAT}`;
        if (section === 'components')
            this.files.set(key, this.sharingIds(toFile((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireComponent, value, what))));
        else if (section === 'dependencies')
            this.dependencies.set(key, toDependency((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireDependency, value, what)));
        else if (section === 'violations')
            this.addRule(toRule((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireViolation, value, what)));
        else if (section === 'vulnerabilities')
            this.advisories.set((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .Name */ .SX, key, what), toAdvisory((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireVulnerability, value, what)));
        else if (section === 'secrets')
            this.addSecret((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(WireSecret, value, what));
        else
            this.holdsPrivateKey ||= typeof value === 'string' && /private|secret/i.test(value);
    }
    /** Each copy of a package repeats its advisories' ids. */
    sharingIds(file) {
        if (file.active.length > 0)
            file.active = file.active.map((id) => (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_8__/* .remember */ .k)(this.ids, id, () => id));
        return file;
    }
    addRule(rule) {
        const earlier = this.rules.get(rule.id);
        const fileIds = earlier?.fileIds ?? [];
        for (const id of rule.fileIds)
            fileIds.push(id);
        this.rules.set(rule.id, { ...rule, fileIds, status: (0,_core_model_status_js__WEBPACK_IMPORTED_MODULE_9__/* .worstStatus */ .A4)([rule.status, earlier?.status ?? 'pass']) });
    }
    addSecret({ service, evidence }) {
        for (const { rule_id: rule, references, line_number: line, secret } of evidence) {
            this.secrets.push({ rule, fileIds: references.component, mark: `${service}\n${secret}`, line: line ?? null });
            this.holdsPrivateKey ||= /private.?key/i.test(service);
        }
    }
    finish() {
        const { head, rules, files, dependencies, advisories, secrets, holdsPrivateKey } = this;
        if (!this.isRecognised)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .FormatError */ .IF(`The file is not ${WHAT}: it has no \`report.metadata\`.`);
        const { file, statistics, unpacking } = (0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(Info, head.get('info'), `the info of ${WHAT}`);
        for (const rule of rules.values())
            rule.fileIds = [...new Set(rule.fileIds)];
        const timestamp = head.get('timestamp');
        return {
            artifact: { name: file.name, size: file.size, sha256: file.hashes, malicious: toFile(file).malicious },
            engine: describeEngine(head.get('version'), head.get('catalogue')),
            timestamp: typeof timestamp === 'string' ? (0,_core_dates_js__WEBPACK_IMPORTED_MODULE_0__/* .momentOrNull */ .Vc)(timestamp) : null,
            status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(statistics.quality.status, 'the artifact'),
            assessments: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toAssessments */ .lN((0,_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWire */ .nH)(_wire_js__WEBPACK_IMPORTED_MODULE_6__/* .WireAssessments */ .L6, head.get('assessments'), WHAT)),
            unexamined: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toUnexamined */ .q9(statistics, Object.keys(unpacking.errors.path)),
            ...{ rules, files, dependencies, advisories, secrets, holdsPrivateKey },
        };
    }
}
/** Reads `rl-json` as a stream. */
async function readFullReport(source) {
    const builder = new FullReportBuilder();
    await (0,_json_stream_js__WEBPACK_IMPORTED_MODULE_5__/* .visitJson */ .m)(source, WHAT, FULL_REPORT_PATHS, (path, value) => builder.add(path, value));
    return builder.finish();
}
/** Such as `5.5.1.197, catalogue 6`. A part of an unknown shape stays in, since it still tells two engines apart. */
function describeEngine(version, catalogue) {
    const [engine, rules] = [version, catalogue].map((part) => typeof part === 'string' ? part : JSON.stringify(part ?? undefined));
    return [engine, rules && `catalogue ${rules}`].filter(Boolean).join(', ');
}
function toComponent({ product, version, purl }) {
    if (product === '' && purl === '')
        return null;
    const stated = version.toLowerCase() === 'generic' ? '' : version;
    if (product !== '' && stated !== '')
        return { name: product, version: stated, purl };
    const parsed = (0,_core_model_purl_js__WEBPACK_IMPORTED_MODULE_4__/* .parsePurl */ .$l)(purl);
    return { name: product || (parsed?.name ?? purl), version: stated || (parsed?.version ?? ''), purl };
}
function toSoftware(identity) {
    const { active, triaged } = identity.vulnerabilities;
    return {
        component: toComponent(identity),
        active: active.length > 0 ? active : NONE,
        triaged: triaged.length > 0 ? triaged : NONE,
        malicious: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(identity.classification.status),
    };
}
function toDependency(dependency) {
    const { component, active, triaged, malicious } = toSoftware(dependency);
    return { component, active, triaged, malicious, isForDevelopment: dependency.scenario === 'develop' };
}
function toFile({ path, hashes, classification, identity, quality }) {
    const { component, active, triaged, malicious } = toSoftware(identity);
    return {
        path,
        sha256: hashes,
        component,
        active,
        triaged,
        malicious: malicious || _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .isMalicious */ .RA(classification.status),
        passes: quality.status.toLowerCase() === 'pass',
        dependencyIds: identity.dependencies.length > 0 ? identity.dependencies : NONE,
    };
}
function toRule(violation) {
    const { rule_id: id, category, description, priority, effort, references, statistics } = violation;
    return {
        ...{ id, category, description, priority },
        status: _wire_js__WEBPACK_IMPORTED_MODULE_6__/* .toStatus */ .mf(violation.status, `rule ${id}`),
        severity: _core_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.find((known) => known === violation.severity.toLowerCase()) ?? 'unknown',
        effort: effort.toLowerCase() || null,
        fileIds: references.component,
        hasExclusions: statistics.exclusions > 0,
    };
}
function toAdvisory(vulnerability) {
    const { name, summary, cvss, exploit, violations } = vulnerability;
    const flags = new Set(exploit.map((flag) => flag.toUpperCase()));
    return {
        name,
        summary,
        score: (0,_core_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .usableScore */ .zh)(cvss.baseScore),
        cvssVersion: cvss.version,
        exploited: flags.has('EXISTS'),
        usedByMalware: flags.has('MALWARE'),
        mandated: flags.has('MANDATE'),
        fixable: flags.has('FIXABLE'),
        rules: violations ?? null,
    };
}


/***/ })

};
