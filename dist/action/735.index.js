export const id = 735;
export const ids = [735];
export const modules = {

/***/ 4735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicyFile: () => (/* binding */ parsePolicyFile)
/* harmony export */ });
/* unused harmony export PolicyFile */
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7934);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _core_dates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(194);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_gate_fail_on_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9281);
/* harmony import */ var _core_gate_policy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2109);
/* harmony import */ var _core_options_parsers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9306);
/* harmony import */ var _core_purl_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1418);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6925);









const MAX_ALIASES = 1000;
const MAX_GLOB_LENGTH = 4096;
const MAX_PROBLEMS = 20;
function parsedBy(parse) {
    return valibot__WEBPACK_IMPORTED_MODULE_8__/* .rawTransform */ .NTK(({ dataset, addIssue, NEVER }) => {
        try {
            return parse(dataset.value);
        }
        catch (error) {
            if (!(error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue))
                throw error;
            addIssue({ message: error.message });
            return NEVER;
        }
    });
}
function field(about, parse = (text) => text) {
    const filled = (text) => {
        if (text.trim() === '')
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue('is empty');
        return parse(text.trim());
    };
    return valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP('must be text'), valibot__WEBPACK_IMPORTED_MODULE_8__/* .description */ .h_(about), parsedBy(filled));
}
function matching(pattern, problem) {
    return (text) => {
        if (!pattern.test(text))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(problem);
        return text;
    };
}
const sha256 = (text) => matching(/^[0-9a-f]{64}$/, 'is not 64 hexadecimal digits')(text.toLowerCase().replace(/^sha256:/, ''));
const purl = (text) => {
    if ((0,_core_purl_js__WEBPACK_IMPORTED_MODULE_6__/* .parsePurl */ .$l)(text) === null)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue('is no package URL such as pkg:npm/left-pad@1.3.0');
    return text;
};
const WAIVER_FIELDS = {
    reason: field('Why the risk is accepted. It is shown beside the finding.'),
    expires: field('The last day on which the waiver holds, as YYYY-MM-DD in UTC.', _core_dates_js__WEBPACK_IMPORTED_MODULE_1__/* .parseDay */ .Iq),
    rule: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field('A rule, such as SQ34108.', matching(/^[\w-]+$/, 'is not one rule id, such as SQ34108'))),
    advisory: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field('A CVE or GHSA id.', matching(/^[a-z]+-[\w:.-]+$/i, 'is not one CVE or GHSA id'))),
    path: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field('A glob for paths inside the artifact.', (0,_core_options_parsers_js__WEBPACK_IMPORTED_MODULE_5__/* .textUpTo */ .qx)(MAX_GLOB_LENGTH))),
    purl: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field('A package URL. Without a version it names every version.', purl)),
    package: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field("The artifact's package in the Portal, or the name of a package inside the artifact.")),
    sha256: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(field('The SHA-256 of a file, or of the artifact. Only this waives malware.', sha256)),
};
const Waiver = valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej(WAIVER_FIELDS, 'must have keys such as `advisory`, `reason` and `expires`'), valibot__WEBPACK_IMPORTED_MODULE_8__/* .check */ .z6Y((waiver) => _core_gate_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .WAIVER_CRITERIA */ .z8.some((key) => waiver[key] !== undefined), `names none of ${_core_gate_policy_js__WEBPACK_IMPORTED_MODULE_4__/* .WAIVER_CRITERIA */ .z8.join(', ')}`));
const POLICY_FIELDS = {
    'fail-on': valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), valibot__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())], 'must be text such as `fail, licenses=never`, or a list of such'), valibot__WEBPACK_IMPORTED_MODULE_8__/* .description */ .h_('The level that blocks, with overrides: `fail, malware=warning, licenses=never`.'), parsedBy((items) => (0,_core_gate_fail_on_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFailOn */ .XV)([items].flat().join())))),
    'only-new': valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([valibot__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY(), valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()], 'must be true or false'), valibot__WEBPACK_IMPORTED_MODULE_8__/* .description */ .h_('Let through findings that the baseline also has.'), parsedBy((value) => (0,_core_options_parsers_js__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zM)(`${value}`)))),
    waivers: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(Waiver, 'must be a list'), valibot__WEBPACK_IMPORTED_MODULE_8__/* .description */ .h_('Accepted risks.'))),
};
const PolicyFile = valibot__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({ $schema: valibot__WEBPACK_IMPORTED_MODULE_8__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()), ...POLICY_FIELDS }, 'must have keys such as `fail-on` and `waivers`');
/** Reads the policy file, and reports every mistake in it with its line. `name` is how to call the file. */
function parsePolicyFile(bytes, name) {
    const lines = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .LineCounter */ .HN();
    // With this schema every value is text, so no date, hash or version is bent into a number.
    const options = { schema: 'failsafe', merge: true, lineCounter: lines, prettyErrors: false };
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)((0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g)(bytes), { ...options, uniqueKeys: (a, b) => keyOf(a) === keyOf(b) });
    const place = (offset) => `${name}:${lines.linePos(offset).line}`;
    const refuse = (problems) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .GateError */ .ue(['The policy file cannot be used.', ...problems.slice(0, MAX_PROBLEMS)].join('\n'), 'Correct the file. A pull request is judged by the policy of its base, unless `policy-ref` is `head`.');
    if (document.errors.length > 0)
        throw refuse(document.errors.map(({ pos, message }) => `${place(pos[0])}: ${message}`));
    const anchors = new Set();
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Value: (_, { anchor }) => void anchors.add(anchor),
        Alias(_, alias) {
            if (anchors.has(alias.source))
                return;
            throw refuse([`${place(alias.range?.[0] ?? 0)}: a value that starts with \`*\` needs quotes around it.`]);
        },
    });
    let content;
    try {
        content = plainValue(document);
    }
    catch {
        throw refuse([`${name}: its aliases expand more than ${MAX_ALIASES} times.`]);
    }
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_8__/* .safeParse */ .xLC(PolicyFile, content || {});
    if (!parsed.success) {
        const keysOf = (issue) => issue.path?.map(({ key }) => key) ?? [];
        throw refuse(parsed.issues.map((issue) => `${place(offsetOf(document, keysOf(issue)))}: ${describe(issue)}.`));
    }
    const { 'fail-on': failOn, 'only-new': onlyNew, waivers = [] } = parsed.output;
    const origin = (index) => place(offsetOf(document, ['waivers', index]));
    return { failOn, onlyNew, waivers: waivers.map((waiver, index) => ({ ...waiver, origin: origin(index) })) };
}
function keyOf(node) {
    return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(node) && typeof node.value === 'string' ? node.value.toLowerCase() : node;
}
/** Keys take any letter case, and a setting with no value is the same as none. */
function plainValue(document) {
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(document, {
        Pair(_, { key, value }, ancestors) {
            if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && typeof key.value === 'string')
                key.value = key.value.toLowerCase();
            const isBlank = value === null || ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) && /^(|~|null)$/.test(String(value.value)));
            const isSetting = ancestors.length === 2 && (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(key) && Object.hasOwn(POLICY_FIELDS, String(key.value));
            return isBlank && isSetting ? yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR.REMOVE : undefined;
        },
    });
    return document.toJS({ maxAliasCount: MAX_ALIASES });
}
/** Where the deepest of these keys that exists stands. */
function offsetOf(document, keys) {
    let node = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const key of keys) {
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(node))
            break;
        const pair = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(node) ? node.items.find((item) => keyOf(item.key) === key) : undefined;
        const marker = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(node) && typeof key === 'number' ? node.items[key] : pair?.key;
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isNode */ .Ll)(marker))
            break;
        offset = marker.range?.[0] ?? offset;
        node = pair ? pair.value : marker;
    }
    return offset;
}
function describe(issue) {
    const last = issue.path?.at(-1);
    if (last === undefined)
        return `the file ${issue.message}`;
    if (typeof last.key === 'number')
        return `the waiver ${issue.message}`;
    const key = `\`${String(last.key)}\``;
    if (last.origin !== 'key')
        return `${key} ${issue.message}`;
    if (issue.expected !== 'never')
        return `the waiver has no ${key}`;
    return `${key} is not one of ${Object.keys(issue.path?.length === 1 ? POLICY_FIELDS : WAIVER_FIELDS).join(', ')}`;
}


/***/ })

};
