export const id = 204;
export const ids = [204];
export const modules = {

/***/ 7823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  waive: () => (/* binding */ waive)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/options/parsers.ts
var parsers = __webpack_require__(9306);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var model_finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/waiving/narrowest.ts + 1 modules
var narrowest = __webpack_require__(2731);
;// CONCATENATED MODULE: ./src/core/waiving/choose.ts




const MAX_LISTED_IDS = 50;
const MAX_LISTED_FILES = 10;
function openFindings(artifacts) {
    return artifacts
        .flatMap((artifact) => artifact.findings.map((finding) => ({ artifact, finding })))
        .filter(({ finding }) => finding.state !== 'fixed')
        .sort((a, b) => (0,model_finding/* byImportance */.G5)(a.finding, b.finding));
}
function isMalware({ finding }) {
    return finding.assessment === 'malware';
}
/** The findings that are meant. Throws when an id or a hash names none, and for malware without its hash. */
function chooseFindings(artifacts, { ids, all, sha256s }) {
    const open = openFindings(artifacts);
    const byId = (0,maps/* groupBy */.$)(open, ({ finding }) => finding.id.toLowerCase());
    const unknown = ids.filter((id) => !byId.has(id.toLowerCase()));
    if (unknown.length > 0)
        throw new errors/* GateError */.ue(`The result has no finding ${unknown.join(', ')}.`, whatThereIs(open));
    const groups = ids.map((id) => byId.get(id.toLowerCase()) ?? []);
    const pinned = (ids.length > 0 ? groups.flat() : open.filter(isMalware)).flatMap((each) => pin(each, sha256s) ?? []);
    const stray = sha256s.find((hash) => !pinned.some(({ scopes }) => scopes.some(({ sha256 }) => sha256 === hash)));
    if (stray !== undefined) {
        const partly = groups.flat().find(({ finding }) => finding.files.some(({ sha256 }) => sha256 === stray));
        const listed = groups.flat().some(({ finding }) => finding.moreFiles) ? 'file that the result lists' : 'file';
        throw new errors/* GateError */.ue(partly
            ? `${partly.finding.id} is also in files with other hashes. Give \`--sha256\` for each of them, or for none.`
            : `No ${ids.length > 0 ? `finding of ${ids.join(', ')}` : 'malware'} is in a ${listed} with the SHA-256 ${stray}.`, ids.length > 0 ? filesOf(groups.flat()) : 'For any other finding, give its id too.');
    }
    const pinnedFindings = new Set(pinned.map(({ finding }) => finding));
    const named = groups
        .filter((group) => !group.some(({ finding }) => pinnedFindings.has(finding)))
        .flatMap(mostPressing);
    const malware = named.filter(isMalware);
    if (malware.length > 0) {
        throw new errors/* GateError */.ue('Malware is waived only by its hash. If you have made sure that a file is harmless, add `--sha256` with its hash.', filesOf(malware));
    }
    const blocking = all ? open.filter((each) => each.finding.blocking && !isMalware(each)) : [];
    const others = [...new Set([...named, ...blocking])];
    return [...pinned, ...others.map((each) => ({ ...each, scopes: (0,narrowest/* scopesOf */.ZK)(each.finding, each.artifact.package) }))];
}
/** One rule can block in a new file and be old debt in hundreds. A waiver would free those from their deadlines. */
function mostPressing(group) {
    const pressing = group.filter(({ finding }) => finding.blocking || finding.waiver !== null);
    return pressing.length > 0 ? pressing : group;
}
/** Null unless each of the finding's files, or its artifact, has one of these hashes. */
function pin({ artifact, finding }, sha256s) {
    const scopes = [];
    for (const file of (0,model_finding/* filesToCover */._0)(finding)) {
        const sha256 = [file.sha256, artifact.sha256].find((hash) => hash !== null && sha256s.includes(hash));
        if (!sha256)
            return null;
        scopes.push(...(0,narrowest/* scopesOf */.ZK)({ ...finding, files: [file] }, artifact.package).map((scope) => ({ ...scope, sha256 })));
    }
    return { artifact, finding, scopes };
}
function abridged(items, max, unlisted = 0) {
    const all = [...new Set(items)];
    return all.length > max ? [...all.slice(0, max), `and ${all.length - max + unlisted} more`] : all;
}
function whatThereIs(open) {
    const list = (heading, blocks) => {
        const ids = open.filter(({ finding }) => finding.blocking === blocks).map(({ finding }) => finding.id);
        return ids.length === 0 ? [] : [`${heading}: ${abridged(ids, MAX_LISTED_IDS).join(', ')}.`];
    };
    return [...list('These block', true), ...list('These do not block', false)].join('\n') || 'It has no findings.';
}
function filesOf(located) {
    const lines = located.flatMap(({ artifact, finding: { id, files, component } }) => (files.length > 0 ? files : [{ path: '', sha256: null }]).map(({ path, sha256 }) => {
        const hash = sha256 ?? (artifact.sha256 && `${artifact.sha256}, which is that of ${artifact.package}`);
        return `${id} in ${path || component?.purl || artifact.package}: ${hash ?? 'the result has no hash for it'}`;
    }));
    const unlisted = located.reduce((sum, { finding }) => sum + (finding.moreFiles ?? 0), 0);
    return abridged(lines, MAX_LISTED_FILES, unlisted).join('\n');
}

;// CONCATENATED MODULE: ./src/core/waiving/expiry.ts


const UNIT_DAYS = { d: 1, w: 7, m: 30, y: 365 };
const DURATION = /^\+?(\d{1,5}) ?(d|days?|w|weeks?|mo|months?|y|years?)?$/i;
const LAST_MOMENT = Date.parse('9999-12-31');
/** The last day of a waiver, from a day or from a number of days, weeks, months or years after `today`. */
function parseExpiry(typed, today) {
    const text = typed.trim().replace(/\p{Pd}/gu, '-');
    const [, amount, unit = 'd'] = DURATION.exec(text) ?? [];
    if (amount !== undefined) {
        // As days, a year that lacks its month would be over five years.
        if (/^\d{4,}$/.test(text))
            throw new errors/* GateError */.ue(`could be a year or a number of days; write a day, or ${text}d`);
        const days = Number(amount) * (UNIT_DAYS[unit.charAt(0).toLowerCase()] ?? 1);
        return (0,dates/* dayOf */.kb)(Math.min(Date.parse(today) + days * dates/* DAY_MS */.sO, LAST_MOMENT));
    }
    if (!/\d{4}/.test(text))
        throw new errors/* GateError */.ue('is neither a duration such as 90d, 12w or 6mo, nor a day as YYYY-MM-DD');
    const day = (0,dates/* parseDay */.Iq)(text);
    if (day < today)
        throw new errors/* GateError */.ue(`is in the past; today is ${today} in UTC`);
    return day;
}

// EXTERNAL MODULE: ./src/core/gate/path-pattern.ts
var path_pattern = __webpack_require__(5495);
// EXTERNAL MODULE: ./src/core/gate/waivers.ts + 1 modules
var gate_waivers = __webpack_require__(4763);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
;// CONCATENATED MODULE: ./src/core/waiving/plan.ts





const LABELS = ['justification', 'owner', 'ticket'];
function matchers(waivers, today) {
    const known = new Map();
    return (artifact) => (0,maps/* remember */.k)(known, artifact, () => {
        const paths = artifact.findings.flatMap(({ files }) => files.map(({ path }) => path));
        return new gate_waivers/* WaiverMatcher */.j(waivers, artifact, today, paths.filter(path_pattern/* looksLikeGlob */.AO), undefined);
    });
}
/** Asks the gate's own matcher what these waivers do for a finding. */
function coverage(waivers, today) {
    const matcherOf = matchers(waivers, today);
    const covers = new Map();
    return ({ artifact, finding }) => (0,maps/* remember */.k)(covers, finding, () => matcherOf(artifact).apply(finding, finding.rules).waiver);
}
/** The expired waivers that match one of these findings. The gate warns of each. */
function expiredAmong(waivers, located, today) {
    const expired = waivers.filter(({ expires }) => expires < today);
    const matcherOf = matchers(expired, today);
    for (const { artifact, finding } of located)
        matcherOf(artifact).apply(finding, finding.rules);
    return expired.filter((waiver) => located.some(({ artifact }) => matcherOf(artifact).used.has(waiver)));
}
/** Equal for two waivers that name the same one id in the same place. */
function keysOf({ advisory, rule, purl, package: name, path, sha256 }) {
    const parsed = (0,model_purl/* parsePurl */.$l)(purl ?? '');
    const place = [Boolean(advisory), Boolean(rule), parsed && (0,model_purl/* packageKey */.MO)(parsed), parsed?.version, name, path, sha256];
    return (advisory ?? rule ?? ['']).map((id) => JSON.stringify([id.toLowerCase(), place]));
}
/** A justification is about an advisory. */
function termsFor({ advisory }, { justification, ...terms }) {
    return advisory && justification ? { justification, ...terms } : terms;
}
/** What would change in a waiver. It is never shortened, and other words alone are no cause to touch it. */
function newTerms(waiver, terms) {
    const changed = Object.fromEntries(LABELS.filter((key) => terms[key] !== undefined && terms[key] !== waiver[key]).map((key) => [key, terms[key]]));
    if (terms.expires > waiver.expires)
        changed.expires = terms.expires;
    if (Object.keys(changed).length === 0)
        return null;
    return terms.reason === waiver.reason ? changed : { reason: terms.reason, ...changed };
}
/** A justification is a claim that someone wrote for one period, so it does not pass into the next by itself. */
function renewalOf(index, { justification }, changed, given) {
    const drops = changed.expires && !given.justification && justification;
    return { index, terms: changed, ...(drops && { drops }) };
}
/**
 * What the file needs for the chosen findings to be waived on these terms. A waiver is renewed only if it covers no
 * more than was asked for, and `isEditable` says that it can be changed alone. Otherwise a new one joins it.
 */
function planWaivers(chosen, terms, { waivers, isEditable }, today) {
    const wanted = new Set(chosen.flatMap(({ scopes }) => scopes.flatMap(keysOf)));
    const alike = waivers
        .map((waiver, index) => ({ waiver, index, keys: keysOf(waiver) }))
        .filter(({ keys, index }) => keys.every((key) => wanted.has(key)) && isEditable(index))
        .sort((a, b) => Date.parse(b.waiver.expires) - Date.parse(a.waiver.expires));
    // Of two that say the same, the shorter is left to run out.
    const holders = (0,maps/* groupBy */.$)(alike.flatMap((each) => each.keys.map((key) => ({ key, ...each }))), ({ key }) => key);
    const renewals = new Map();
    const missing = [];
    const coverOf = coverage(waivers, today);
    for (const each of chosen) {
        const isCovered = (coverOf(each)?.expires ?? '') >= terms.expires;
        for (const scope of each.scopes) {
            const [holder] = holders.get(keysOf(scope)[0] ?? '') ?? [];
            const changed = holder && newTerms(holder.waiver, holder.waiver.justification ? terms : termsFor(scope, terms));
            if (holder && changed && !(isCovered && changed.expires))
                renewals.set(holder.index, renewalOf(holder.index, holder.waiver, changed, terms));
            else if (!holder && !isCovered)
                missing.push(scope);
        }
    }
    return {
        added: (0,narrowest/* joinScopes */.yc)(missing).map((scope) => ({ ...scope, ...termsFor(scope, terms) })),
        renewed: [...renewals.values()].sort((a, b) => a.index - b.index),
    };
}

;// CONCATENATED MODULE: ./src/core/waiving/review.ts




const MAX_NAMED = 10;
/** Tries the new file's waivers on the results. Throws when they miss a finding that they were written for. */
function reviewChanges({ results, chosen, terms, changes, waivers, maxDays }, today) {
    const coverOf = coverage(waivers, today);
    const missed = chosen.filter((each) => (coverOf(each)?.expires ?? '') < terms.expires);
    if (missed.length > 0)
        throw new errors/* GateError */.ue(`No waiver could be worked out for ${named(missed)}.`, 'Write it by hand, or leave it out.');
    const unjustified = chosen.filter((each) => terms.justification && each.finding.advisory && !coverOf(each)?.justification);
    const inherited = changes.renewed.flatMap(({ index }) => waivers[index] ?? []).filter((each) => each.justification);
    const notes = [
        ...expiredAmong(waivers, chosen, today).map(({ origin, expires }) => `${origin} expired on ${expires}, and was left as it is. Remove it if nothing else needs it.`),
        ...changes.renewed.flatMap(({ index, drops }) => drops
            ? `${waivers[index]?.origin} loses its justification, so VEX will say \`affected\`. If it is still true, run this again with \`--justification ${drops}\`.`
            : []),
        ...(terms.justification ? [] : inherited).map(({ origin, justification }) => `${origin} keeps its justification, ${justification}. Remove that if it is no longer true.`),
        ...(unjustified.length > 0
            ? [
                `Another waiver covers ${named(unjustified)} with no justification. Add it there, or VEX will say \`affected\`.`,
            ]
            : []),
    ];
    const isWaived = (each) => coverOf(each)?.expired === false;
    // Only a waiver that names no file is known to reach those that the result leaves out.
    const inDoubt = chosen.filter(({ artifact, finding }) => finding.moreFiles &&
        (coverOf({ artifact, finding: { ...finding, files: [], path: '' } })?.expires ?? '') < terms.expires);
    const remaining = [
        ...(inDoubt.length > 0
            ? [
                `The result does not list all files of ${named(inDoubt)}, and the others may not be waived until ${terms.expires}. Run the gate and \`waive\` again until nothing changes, or write one \`path\` that covers them.`,
            ]
            : []),
        ...(0,policy/* overlongWaivers */.Kh)((0,policy/* combinePolicy */.Wg)({ maxWaiverDays: maxDays }, { waivers }), today),
        ...results.flatMap(({ error }) => error ? `The run has no verdict, which no waiver changes. ${error.message}` : []),
        ...results
            .flatMap(({ artifacts }) => artifacts)
            .flatMap((artifact) => obstaclesOf(artifact, isWaived).map((sentence) => `${artifact.package}: ${sentence}`)),
    ];
    return { notes, remaining: [...new Set(remaining)] };
}
function named(located) {
    const ids = [...new Set(located.map(({ finding }) => finding.id))];
    return ids.slice(0, MAX_NAMED).join(', ') + (ids.length > MAX_NAMED ? ` and ${ids.length - MAX_NAMED} more` : '');
}
/** A sentence for each thing that will still stop an artifact, once the findings that `isWaived` names are. */
function obstaclesOf(artifact, isWaived) {
    const { blocks, error, findingsComplete, verdict } = artifact;
    const blocking = openFindings([artifact]).filter(({ finding }) => finding.blocking);
    const left = blocking.filter((each) => !isWaived(each));
    const [malware, others] = [left.filter(isMalware), left.filter((each) => !isMalware(each))];
    const topics = new Set(blocking.map(({ finding }) => finding.assessment));
    // A topic's first block is that of its findings. A second one comes from the second build.
    const beyondFindings = blocks.filter(({ topic }, index) => !topics.has(topic) || blocks.findIndex((other) => other.topic === topic) < index);
    const what = (topic) => topic === 'diff' || topic === 'repro' ? `the ${topic} check` : `\`${topic}\``;
    return [
        error && `It has no verdict, which no waiver changes. ${error.message}`,
        !findingsComplete &&
            verdict === 'fail' &&
            'Its list of findings is incomplete, and waivers lift nothing until a run has read the full report.',
        ...beyondFindings.map(({ topic, reason }) => `No waiver lifts the block by ${what(topic)}. ${reason}`),
        malware.length > 0 && `Malware still blocks: ${named(malware)}. It is waived only with \`--sha256\`.`,
        others.length > 0 && `These still block: ${named(others)}.`,
    ].filter((sentence) => typeof sentence === 'string');
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/core/waiving/yaml.ts
var yaml = __webpack_require__(3518);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/formats/editable-text.ts


/** A file that a person wrote. Edits leave every other byte as it is, and follow its encoding and line ends. */
class EditableText {
    /** As the policy's reader sees it: no invisible characters, ordinary spaces, and a line end after the last line. */
    text;
    original;
    encoding;
    isBigEndian;
    /** For each offset in `text`, the one in `original`. */
    offsets = [];
    constructor(bytes) {
        const buffer = Buffer.from(bytes);
        const mark = buffer.toString('hex', 0, 2);
        this.isBigEndian = mark === 'feff';
        // Latin-1 gives back any bytes, such as a comment that was saved in a code page of Windows.
        this.encoding = this.isBigEndian || mark === 'fffe' ? 'utf16le' : (0,external_node_buffer_.isUtf8)(buffer) ? 'utf8' : 'latin1';
        this.original = (this.isBigEndian ? buffer.swap16() : buffer).toString(this.encoding);
        let [seen, offset] = ['', 0];
        const markLength = this.encoding === 'latin1' && this.original.startsWith('\xef\xbb\xbf') ? 3 : 0;
        for (const character of this.original) {
            if (offset >= markLength && (0,core_text/* visible */.R)(character) !== '') {
                seen += character;
                for (let unit = 0; unit < character.length; unit++)
                    this.offsets.push(offset + unit);
            }
            offset += character.length;
        }
        seen = seen.replace(/\p{Zs}/gu, ' ').replace(/\r(?!\n)/g, '\n');
        this.text = seen === '' || seen.endsWith('\n') ? seen : `${seen}\n`;
    }
    /** Edits at one offset keep their order. */
    with(edits) {
        const { original, offsets, encoding } = this;
        const lineEnd = /\r\n?|\n/.exec(original)?.[0] ?? '\n';
        const pieces = [];
        const keep = (from, to) => pieces.push(Buffer.from(original.slice(from, to), encoding));
        let [done, lacksLineEnd] = [0, this.text.length > offsets.length];
        for (const { start, end = start, text } of edits.toSorted((a, b) => a.start - b.start)) {
            const startsLine = lacksLineEnd && start > offsets.length;
            lacksLineEnd &&= !startsLine;
            keep(done, offsets[start]);
            const added = `${startsLine ? '\n' : ''}${text}`.replaceAll('\n', lineEnd);
            pieces.push(Buffer.from(added, encoding === 'latin1' ? 'utf8' : encoding));
            done = offsets[end] ?? original.length;
        }
        keep(done);
        const bytes = Buffer.concat(pieces);
        return this.isBigEndian ? bytes.swap16() : bytes;
    }
}

// EXTERNAL MODULE: ./src/formats/policy-file.ts + 3 modules
var policy_file = __webpack_require__(752);
;// CONCATENATED MODULE: ./src/formats/syntax/yaml-layout.ts

// Where things stand in a YAML text that ends with a line end, and how to change it in its own layout.
function startOf(item) {
    const node = (0,dist/* isPair */.tO)(item) ? item.key : item;
    return ((0,dist/* isNode */.Ll)(node) ? node.range?.[0] : undefined) ?? 0;
}
/** The end of its last value, without the comments that the library counts as part of a block. */
function endOf(item) {
    if ((0,dist/* isPair */.tO)(item))
        return endOf(item.value ?? item.key);
    if ((0,dist/* isCollection */.P3)(item) && !item.flow)
        return endOf(item.items.at(-1));
    return item.range?.[1] ?? 0;
}
function columnOf(text, offset) {
    return offset - (offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1);
}
/** Blank text that reaches to the column of `offset`. JSON may be indented with tabs. */
function indentOf(text, offset) {
    return text.slice(offset - columnOf(text, offset), offset).replace(/[^\t]/g, ' ');
}
/** The start of the next line. Comments right below that are indented by `column` or more stay with what is above. */
function lineAfter(text, offset, column = Infinity) {
    let start = text.indexOf('\n', offset - 1) + 1;
    const comment = /( *)#.*\r?\n/y;
    for (comment.lastIndex = start; (comment.exec(text)?.[1]?.length ?? -1) >= column;)
        start = comment.lastIndex;
    return start;
}
function linesAt(start, lines, column = 0) {
    return { start, text: lines.map((line) => `${' '.repeat(column)}${line}\n`).join('') };
}
/** Adds entries to a collection in brackets: each on a line of its own if the closing bracket has one. */
function appendToFlow(text, { items, range }, entries) {
    const closing = (range?.[1] ?? 0) - 1;
    const last = items.at(-1);
    const end = last === undefined ? (range?.[0] ?? 0) + 1 : endOf(last);
    const rest = text.slice(end, closing);
    const lineStart = closing - columnOf(text, closing);
    if (lineStart <= end || text.slice(lineStart, closing).trim() !== '') {
        return [{ start: end, text: `${last === undefined ? '' : ', '}${entries.join(', ')}` }];
    }
    const hasComma = rest.replace(/#.*/g, '').includes(',');
    const indent = last === undefined ? `${indentOf(text, closing)}  ` : indentOf(text, startOf(last));
    const lines = entries.map((entry, index) => (hasComma || index < entries.length - 1 ? `${entry},` : entry));
    return [
        { start: end, text: last === undefined || hasComma ? '' : ',' },
        linesAt(lineStart, lines.map((line) => indent + line)),
    ];
}
/** Takes one of several pairs out of a mapping, and leaves every comment. */
function removePair(text, { items, flow }, pair) {
    const cut = (start, end) => ({ start, end, text: '' });
    const start = startOf(pair);
    const end = start + text.slice(start, endOf(pair)).trimEnd().length;
    if (!flow) {
        const [lineStart, after] = [start - columnOf(text, start), text.slice(end)];
        const lineBreak = lineStart - (text[lineStart - 2] === '\r' ? 2 : 1);
        const isAlone = text.slice(lineStart, start).trim() === '' && /^[ \t]*\r?\n/.test(after);
        // Otherwise a comment, or the key after the dash's, moves into its place.
        return [isAlone ? cut(lineBreak, end + after.search(/[\r\n]/)) : cut(start, end + after.search(/\S/))];
    }
    const index = items.indexOf(pair);
    const next = items[index + 1];
    const [from, to] = next ? [end, startOf(next)] : [endOf(items[index - 1]), start];
    const gap = text.slice(from, to);
    if (!gap.includes('#'))
        return [cut(Math.min(start, from), Math.max(end, to))];
    const comma = from + gap.replace(/#.*/g, (comment) => ' '.repeat(comment.length)).indexOf(',');
    return [cut(start, end), cut(comma, comma + 1)];
}

;// CONCATENATED MODULE: ./src/formats/policy-editor.ts







const MAX_SHOWN = 50;
function pairOf(map, name) {
    return (0,dist/* isMap */.jh)(map) ? map.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value).toLowerCase() === name) : undefined;
}
/** A policy apart from its line numbers. */
function meaningOf({ waivers = [], ...settings }) {
    return { settings, waivers: waivers.map((waiver) => ({ ...waiver, origin: '' })) };
}
function afterRenewal(waiver, renewal) {
    const renewed = { ...waiver, ...renewal?.terms };
    if (renewal?.drops)
        delete renewed.justification;
    return renewed;
}
/**
 * Adds and renews waivers in the text of a policy file. The YAML library only says where things stand: if it wrote the
 * file, it would change quotes, spacing and long lines everywhere.
 */
class PolicyEditor {
    name;
    policy;
    waivers;
    file;
    text;
    root;
    list;
    /** A file that is JSON stays JSON. */
    write;
    constructor(bytes, name) {
        this.name = name;
        this.policy = (0,policy_file.parsePolicyFile)(bytes, name);
        this.waivers = this.policy.waivers ?? [];
        this.file = new EditableText(bytes);
        this.text = this.file.text;
        const documents = (0,dist/* parseAllDocuments */.hR)(this.text, { schema: 'failsafe', uniqueKeys: false });
        this.root = documents.map(({ contents }) => contents).find(dist/* isMap */.jh);
        this.list = pairOf(this.root, 'waivers')?.value;
        const isJson = this.root?.flow && /^\{\s*["}]/.test(this.text.slice(startOf(this.root)));
        this.write = isJson ? yaml/* jsonText */.s$ : yaml/* yamlText */.pS;
    }
    /** False where an anchor would carry a change to other waivers, or a merged key could keep a justification alive. */
    isEditable = (index) => {
        const item = (0,dist/* isSeq */.oP)(this.list) ? this.list.items[index] : undefined;
        if (pairOf(item, '<<') && this.waivers[index]?.justification)
            return false;
        return (0,dist/* isMap */.jh)(item) && !item.anchor && item.items.every(({ value }) => !((0,dist/* isNode */.Ll)(value) && value.anchor));
    };
    /** The new file, after the gate's own reader has found it to mean the old one with these changes. */
    apply({ added, renewed }) {
        const bytes = this.file.with([...renewed.flatMap((each) => this.renew(each)), ...this.add(added)]);
        let cause = 'The new file would not mean the same.';
        try {
            const policy = (0,policy_file.parsePolicyFile)(bytes, this.name);
            const renewals = new Map(renewed.map((each) => [each.index, each]));
            const waivers = [...this.waivers.map((waiver, index) => afterRenewal(waiver, renewals.get(index))), ...added];
            if ((0,external_node_util_.isDeepStrictEqual)(meaningOf(policy), meaningOf({ ...this.policy, waivers: waivers })))
                return { bytes, waivers: policy.waivers ?? [] };
        }
        catch (error) {
            (0,errors/* survivable */.K1)(error);
            cause = `The new file would be refused: ${error.message.split('\n').slice(1, 4).join(' ')}`;
        }
        const byHand = [...renewed.map((each) => afterRenewal(this.waivers[each.index], each)), ...added];
        throw new errors/* GateError */.ue(`Could not add the waivers to ${this.name}, so it is unchanged. ${cause}`, byHand.length > MAX_SHOWN
            ? 'Waive fewer findings, or write wider waivers by hand.'
            : `Add them by hand:\n${(0,yaml/* waiversYaml */.LF)(byHand)}`);
    }
    renew({ index, terms, drops }) {
        const { text, write } = this;
        const item = this.list.items[index];
        const missing = { ...terms };
        const edits = Object.entries(terms).flatMap(([key, value = '']) => {
            const old = pairOf(item, key)?.value;
            if (!(0,dist/* isNode */.Ll)(old))
                return [];
            delete missing[key];
            const source = text.slice(startOf(old), endOf(old)).trimEnd();
            const comment = /^[|>]\S*([ \t]+#.*)/.exec(source)?.[1] ?? '';
            return [{ start: startOf(old), end: startOf(old) + source.length, text: write(value) + comment }];
        });
        const dropped = drops && pairOf(item, 'justification');
        if (dropped)
            edits.push(...removePair(text, item, dropped));
        const entries = (0,yaml/* waiverEntries */.PA)(missing, write);
        if (entries.length === 0)
            return edits;
        if (item.flow)
            return [...edits, ...appendToFlow(text, item, entries)];
        return [...edits, linesAt(lineAfter(text, endOf(item)), entries, columnOf(text, startOf(item.items[0])))];
    }
    add(waivers) {
        const { text, root, list, write } = this;
        if (waivers.length === 0)
            return [];
        const inBrackets = waivers.map((waiver) => `{ ${(0,yaml/* waiverEntries */.PA)(waiver, write).join(', ')} }`);
        const inBlock = (dash) => waivers.flatMap((waiver) => (0,yaml/* waiverLines */.uU)(waiver, dash));
        if ((0,dist/* isSeq */.oP)(list) && !list.flow) {
            const column = columnOf(text, startOf(list));
            const dash = /^- +(?=[\w"'<])/.exec(text.slice(startOf(list)))?.[0] ?? '- ';
            return [linesAt(lineAfter(text, endOf(list), column + 1), inBlock(dash), column)];
        }
        if ((0,dist/* isSeq */.oP)(list) && (root?.flow || /[^[\]\s]/.test(text.slice(startOf(list), endOf(list))))) {
            return appendToFlow(text, list, inBrackets);
        }
        const pair = pairOf(root, 'waivers');
        // What is left of the list is blank: nothing, `[]`, `~`, `null` or `''`.
        const colon = text.indexOf(':', endOf(pair?.key ?? root ?? {})) + 1;
        const blank = { start: colon, end: (0,dist/* isNode */.Ll)(list) && endOf(list) > startOf(list) ? endOf(list) : colon };
        if (root?.flow) {
            const value = `[${inBrackets.join(', ')}]`;
            return pair ? [{ ...blank, text: ` ${value}` }] : appendToFlow(text, root, [`${write('waivers')}: ${value}`]);
        }
        const column = root ? columnOf(text, startOf(root.items[0])) : 0;
        const step = new RegExp(`^ {${column}}( +)[^\\s#]`, 'm').exec(text)?.[1] ?? '  ';
        const lines = inBlock(`${step}- `);
        if (pair) {
            const comments = text.slice(blank.start, blank.end).match(/\s+#.*/g) ?? [];
            return [{ ...blank, text: comments.join('') }, linesAt(lineAfter(text, blank.end), lines, column)];
        }
        const end = root ? endOf(root) : text.length;
        const marker = text.slice(end).search(/^(?:---|\.\.\.)\s/m);
        return [linesAt(marker < 0 ? text.length : end + marker, ['waivers:', ...lines], column)];
    }
}

// EXTERNAL MODULE: ./src/system/clock.ts
var clock = __webpack_require__(3347);
// EXTERNAL MODULE: ./src/system/files.ts + 1 modules
var system_files = __webpack_require__(3741);
// EXTERNAL MODULE: ./src/cli/local-files.ts
var local_files = __webpack_require__(2227);
// EXTERNAL MODULE: ./src/cli/waive/flags.ts
var waive_flags = __webpack_require__(7272);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: ./src/system/disk.ts + 1 modules
var disk = __webpack_require__(5619);
;// CONCATENATED MODULE: ./src/cli/waive/policy-on-disk.ts






/** A link that leads nowhere exists too. */
async function existing(paths) {
    const found = await Promise.all(paths.map((path) => (0,promises_.lstat)(path).catch(() => null)));
    return paths.filter((_, index) => found[index]);
}
/** From the working folder up to the repository's root. Outside a repository, only the working folder. */
async function foldersUpToRoot() {
    const folders = [];
    for (let folder = process.cwd(); folder !== folders.at(-1); folder = (0,external_node_path_.dirname)(folder)) {
        folders.push(folder);
        if ((await existing([(0,external_node_path_.join)(folder, '.git')])).length > 0)
            return folders;
    }
    return [process.cwd()];
}
function shown(path) {
    return (0,external_node_path_.relative)(process.cwd(), path).replaceAll('\\', '/');
}
/** The file that the results were judged by, or else where the gate looks for one, as a path from the working folder. */
async function findPolicyFile(results) {
    const folders = await foldersUpToRoot();
    const recorded = new Set(results.flatMap(({ policy }) => policy?.path ?? []));
    const [own] = [...recorded].filter((path) => !policy/* DEFAULT_POLICY_FILES */.d4.includes(path));
    if (own !== undefined) {
        // A result comes from elsewhere, so it cannot have a file made, or one changed outside the repository.
        const isInside = recorded.size === 1 && !(0,external_node_path_.isAbsolute)(own) && !own.split(/[\\/]/).includes('..');
        const [path] = isInside ? await existing(folders.map((folder) => (0,external_node_path_.join)(folder, own))) : [];
        if (path !== undefined)
            return shown(path);
        throw new errors/* GateError */.ue(`The findings were judged by ${[...recorded].join(' and ')}, which is not one file of this repository.`, 'Name the file to change with `--policy-file`.');
    }
    for (const folder of folders) {
        const [path, other] = (await existing(policy/* DEFAULT_POLICY_FILES */.d4.map((name) => (0,external_node_path_.join)(folder, name)))).map(shown);
        if (other !== undefined)
            throw new errors/* GateError */.ue(`There are two policy files: ${path} and ${other}.`, 'Join them in one.');
        if (path !== undefined)
            return path;
    }
    return shown((0,external_node_path_.join)(folders.at(-1) ?? '', policy/* DEFAULT_POLICY_FILE */.mY));
}
/** Whole or not at all, through a link, and with the file's mode and owner. `before` is null for a new file. */
async function savePolicyFile(path, before, after) {
    try {
        const target = before ? await (0,promises_.realpath)(path) : (0,external_node_path_.resolve)(path);
        // A rename would also replace a file that is read-only.
        if (before)
            await (0,promises_.access)(target, promises_.constants.W_OK);
        await (0,disk/* writeWhole */.f8)(target, external_node_stream_.Readable.from([after]), async (written) => {
            const now = await (0,promises_.readFile)(target).catch(() => null);
            if (before ? !now?.equals(before) : now !== null)
                throw new errors/* GateError */.ue(`${path} has changed in the meantime, so nothing was written.`, 'Run the command again.');
            if (before === null)
                return;
            const { mode, uid, gid } = await (0,promises_.stat)(target);
            // Only root may give a file away, and only root would otherwise take it from its owner unnoticed.
            await (0,promises_.chown)(written, uid, gid).catch(() => undefined);
            await (0,promises_.chmod)(written, mode);
        });
    }
    catch (error) {
        throw (0,disk/* explainDiskError */.FG)(error, 'write', path);
    }
}

// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
;// CONCATENATED MODULE: ./src/cli/waive/outcome.ts


function describeOutcome({ policyFile, written, findings, added, renewed, notes, remaining, }) {
    const section = (verb, preposition, waivers) => waivers.length === 0
        ? []
        : [
            `${verb} ${(0,units/* plural */.LS)(waivers.length, 'waiver')} ${preposition} ${policyFile}:`,
            ...waivers.flatMap((waiver) => (0,yaml/* waiverLines */.uU)(waiver)),
        ];
    const changes = [
        ...section(written ? 'Added' : 'Would add', 'to', added),
        ...section(written ? 'Renewed' : 'Would renew', 'in', renewed),
    ];
    const unchanged = findings === 0
        ? `There is no finding for --all to waive, so ${policyFile} is unchanged.`
        : `${policyFile} already waives ${(0,units/* plural */.LS)(findings, 'finding')} until that day or later, so it is unchanged.`;
    return [
        ...(changes.length > 0 ? changes : [unchanged]),
        ...notes,
        ...remaining,
        ...(written
            ? ["Commit the file. A pull request is judged by its base's policy, unless it changes nothing else."]
            : []),
    ];
}

// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
// EXTERNAL MODULE: ./src/formats/result-file.ts
var result_file = __webpack_require__(8114);
;// CONCATENATED MODULE: ./src/cli/waive/results.ts






const HOW_TO_GET = 'Give the `result-file` of a run, or what `scan`, `evaluate` or `dependencies` prints with `--json`.';
function parse(name, bytes) {
    try {
        return [(0,result_file/* parseResultFile */.lf)(bytes) ?? []].flat();
    }
    catch (error) {
        if (!(error instanceof errors/* FormatError */.IF))
            throw error;
        throw new errors/* GateError */.ue(`${name} is no usable result file. ${error.message}`, HOW_TO_GET);
    }
}
async function readSource(files, source) {
    if (source === '-')
        return parse('The standard input', await (0,consumers_.buffer)(process.stdin));
    const isFolder = (await (0,promises_.stat)(source).catch(() => null))?.isDirectory();
    // A report folder also holds the saved reports.
    const patterns = isFolder
        ? (await (0,promises_.readdir)(source)).filter((name) => result_file/* RESULT_NAME */.W1.test(name)).map((name) => (0,external_node_path_.join)(source, name))
        : [source];
    const found = await files.find(patterns);
    const problem = found.unreadable[0] ?? (found.unmatched[0] && `"${source}" matches no file`);
    if (problem)
        throw new errors/* GateError */.ue(`In \`--from\`, ${problem}.`, HOW_TO_GET);
    const results = [];
    for (const { path, shownAs } of found.files)
        results.push(...parse(shownAs, (0,lookup/* required */.mw)(await files.readSmall(path, result_file/* MAX_JUDGED_RESULT_BYTES */.hK))));
    return results;
}
/** The results that hold a judgement. The SARIF and VEX files beside them are passed over. */
async function readResults(files, sources) {
    const results = [];
    for (const source of new Set(sources))
        results.push(...(await readSource(files, source)));
    const [first] = results;
    if (first === undefined)
        throw new errors/* GateError */.ue('`--from` matches no result file.', HOW_TO_GET);
    const artifacts = results.flatMap((result) => result.artifacts);
    if (artifacts.some(({ findings, checks, findingsComplete }) => findingsComplete || findings.length + checks.length > 0))
        return results;
    const cause = (first.error ?? artifacts[0]?.error)?.message ?? `Its verdict is \`${first.verdict}\`.`;
    throw new errors/* GateError */.ue(`This result of \`${first.command}\` judged nothing, so it has nothing to waive. ${cause}`, HOW_TO_GET);
}

;// CONCATENATED MODULE: ./src/cli/waive/index.ts


















/** Waives findings of results in the policy file. It asks no service. */
async function waive(typed, flags, terminal) {
    const today = (0,dates/* dayOf */.kb)(clock/* systemClock */.ml.now());
    const { ids, paths } = await sortArguments(typed);
    const terms = termsOf(ids, flags, today);
    const folders = { workspace: process.cwd(), temporary: (0,external_node_os_.tmpdir)(), reports: undefined };
    const files = new system_files/* LocalFiles */.h(folders, terminal.cancellation);
    const results = await readResults(files, [...flags.from, ...paths]);
    const artifacts = results.flatMap((result) => result.artifacts);
    const chosen = chooseFindings(artifacts, { ids, all: flags.all, sha256s: flags.sha256 });
    const path = flags.policyFile?.replaceAll('\\', '/') ?? (await findPolicyFile(results));
    const before = (0,lookup/* orNull */.Xd)(await files.readSmall(path, policy/* MAX_POLICY_BYTES */.mk));
    const editor = new PolicyEditor(before ?? new Uint8Array(), path);
    const maxDays = checkLength(terms, editor.policy.maxWaiverDays, path, results, today);
    const changes = planWaivers(chosen, terms, editor, today);
    const { bytes, waivers } = editor.apply(changes);
    const review = reviewChanges({ results, chosen, terms, waivers, changes, maxDays }, today);
    const isWritten = changes.added.length + changes.renewed.length > 0 && !flags.dryRun;
    terminal.cancellation.throwIfAborted();
    if (isWritten)
        await savePolicyFile(path, before, bytes);
    const outcome = {
        policyFile: path,
        written: isWritten,
        findings: chosen.length,
        added: waivers.slice(editor.waivers.length),
        renewed: changes.renewed.flatMap(({ index }) => waivers[index] ?? []),
        ...review,
    };
    if (flags.json)
        terminal.json(outcome);
    else
        for (const line of describeOutcome(outcome))
            terminal.out(line);
}
/** Where a shell has expanded `--from reports/*`, all files but the first arrive among the ids. */
async function sortArguments(typed) {
    const [ids, paths] = [[], []];
    for (const word of typed) {
        if (/[./\\]/.test(word) && (await (0,local_files/* kindOfPath */.Bs)(word)) !== 'absent')
            paths.push(word);
        else
            ids.push(...(0,parsers/* words */.aL)(word.replace(/\p{Pd}/gu, '-')));
    }
    return { ids, paths };
}
function termsOf(ids, flags, today) {
    const { all, from, sha256, reason, justification, owner, ticket } = flags;
    const problems = [
        from.length === 0 && '--from is required.',
        !all && ids.length + sha256.length === 0 && 'Name the findings to waive, or give --all.',
        all && sha256.length > 0 && '--all never waives malware, so give --sha256 in a command of its own.',
    ].filter((problem) => problem !== false);
    let expires = '';
    try {
        expires = parseExpiry(flags.expires, today);
    }
    catch (error) {
        if (!(error instanceof errors/* GateError */.ue))
            throw error;
        problems.push(`--expires ${error.message}.`);
    }
    if (problems.length > 0)
        throw new errors/* GateError */.ue(problems.join('\n'), waive_flags/* WAIVE_HELP */.B);
    return {
        ...(justification && { justification }),
        reason,
        ...(owner && { owner }),
        ...(ticket && { ticket }),
        expires,
    };
}
/** Gives the stricter `max-waiver-days`: the file's, or one that a workflow set and only its result shows. */
function checkLength({ expires }, ofFile, path, results, today) {
    const [limit] = [
        { days: ofFile ?? NaN, source: path },
        ...results.map(({ policy }) => ({ days: Number(policy?.settings.maxWaiverDays.value), source: 'the result' })),
    ]
        .filter(({ days }) => Number.isInteger(days) && days > 0 && days < 1e6)
        .sort((a, b) => a.days - b.days);
    if (limit === undefined || expires <= (0,policy/* lastWaiverDay */.tk)(limit.days, today))
        return limit?.days;
    throw new errors/* GateError */.ue(`The waiver would end on ${expires}, and \`max-waiver-days\` is ${limit.days} in ${limit.source}.`, `Give \`--expires ${limit.days}d\`, which is ${(0,policy/* lastWaiverDay */.tk)(limit.days, today)}, or less.`);
}


/***/ }),

/***/ 2731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yc: () => (/* binding */ joinScopes),
  xX: () => (/* binding */ narrowestWaivers),
  ZK: () => (/* binding */ scopesOf)
});

// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/core/versions/file-names.ts + 1 modules
var file_names = __webpack_require__(7690);
;// CONCATENATED MODULE: ./src/core/waiving/path-glob.ts


const MASK = '{v}';
/** A backslash would also be read as a separator, so each of these stands alone in brackets instead. */
const SYNTAX = /[*?[(){|"+]/g;
/** The glob library escapes only the first of a run of these, unless there are brackets. */
const DOUBLED = /([$^.])(?=\1)/g;
/** The policy's reader drops spaces and quotes around a value, and the matcher a leading `./`. */
const FRAGILE_END = /^[ '`“‘„«]|^\.(?=\/)| $/g;
function literal(text) {
    return text
        .replace(SYNTAX, '[$&]')
        .replace(DOUBLED, '{$&,$&}')
        .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, '?');
}
/** What stands in `name` for each gap between the `fixed` parts. */
function gapsIn(name, [first = '', ...fixed]) {
    let start = first.length;
    return fixed.map((part, index) => {
        const end = index === fixed.length - 1 ? name.length - part.length : name.indexOf(part, start + 1);
        const gap = name.slice(start, end);
        start = end + part.length;
        return gap;
    });
}
function gapGlob(gap, pinned) {
    const [version, prefix = ''] = /^(v?)(?:\d+\.\d|\d{1,3}$)/i.exec(gap) ?? [];
    if (gap === pinned || gap === prefix + pinned)
        return literal(gap);
    // With a bare star, `log4j-*.jar` would also be `log4j-api-2.0.jar`. A hash keeps its length.
    return version ? `${prefix}[0-9]*` : '?'.repeat(gap.length);
}
function nameGlob(name, masked, pinned) {
    if (name.includes(MASK))
        return literal(name);
    const fixed = masked.split(MASK);
    const gaps = gapsIn(name, fixed).map((gap) => gapGlob(gap, pinned));
    return fixed.map((part, index) => literal(part) + (gaps[index] ?? '')).join('');
}
/**
 * A waiver's `path` for this one file, in this build and the next: versions and content hashes in it may change, except
 * for the version that is `pinned`. Every other character stands for itself.
 */
function globOfPath(path, pinned = '') {
    const plain = (0,core_text/* visible */.R)(path)
        .replace(/\p{Zs}/gu, ' ')
        .normalize();
    const masked = (0,file_names/* maskVersions */.ER)(plain).split('/');
    return plain
        .split(/[\\/]/)
        .map((name, index) => nameGlob(name, masked[index] ?? name, pinned))
        .join('/')
        .replace(FRAGILE_END, '[$&]');
}

;// CONCATENATED MODULE: ./src/core/waiving/narrowest.ts




/** The narrowest waivers that cover these findings, in their order. Malware gets none: its hash must be typed. */
function narrowestWaivers(artifacts) {
    return joinScopes(artifacts.flatMap(({ package: name, findings }) => findings.flatMap((finding) => (finding.assessment === 'malware' ? [] : scopesOf(finding, name)))));
}
/** Together they cover the finding. One version of a package is named by its package URL, and a file by its path. */
function scopesOf({ id, advisory, component, files }, artifactPackage) {
    const what = advisory ? { advisory: [id] } : { rule: [id] };
    const purl = purlOf(component);
    const where = purl ? { purl: (0,model_purl/* formatPurl */.dd)(purl) } : component?.name.trim() ? { package: component.name } : null;
    if (advisory && purl?.version)
        return [{ ...what, ...where }];
    // No glob names the artifact itself, whose path is empty.
    if (files.length === 0 || files.some(({ path }) => path === '')) {
        return [{ ...what, ...(where ?? (artifactPackage !== '' && { package: artifactPackage })) }];
    }
    return files.map(({ path }) => ({ ...what, ...where, path: globOfPath(path, component?.version) }));
}
/** One waiver for all the advisories, or all the rules, of one place. */
function joinScopes(scopes) {
    const placeOf = ({ advisory, purl, package: name, path, sha256 }) => JSON.stringify([advisory === undefined, purl, name, path, sha256]);
    return [...(0,maps/* groupBy */.$)(scopes, placeOf).values()].map((group) => {
        const key = group[0]?.advisory ? 'advisory' : 'rule';
        return { ...group[0], [key]: [...new Set(group.flatMap((scope) => scope[key] ?? []))].sort(finding/* compareText */.n6) };
    });
}
/** Null for a name with a star, which in a waiver would name other packages too. Qualifiers play no part in matching. */
function purlOf(component) {
    const purl = (0,model_purl/* parsePurl */.$l)(component?.purl ?? '');
    if (purl === null || `${purl.namespace}${purl.name}`.includes('*'))
        return null;
    return { ...purl, version: purl.version || (component?.version ?? ''), qualifiers: {} };
}


/***/ }),

/***/ 3518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LF: () => (/* binding */ waiversYaml),
/* harmony export */   PA: () => (/* binding */ waiverEntries),
/* harmony export */   pS: () => (/* binding */ yamlText),
/* harmony export */   s$: () => (/* binding */ jsonText),
/* harmony export */   uU: () => (/* binding */ waiverLines)
/* harmony export */ });
const KEYS = [
    ...['advisory', 'rule', 'purl', 'package', 'path', 'sha256'],
    ...['justification', 'reason', 'owner', 'ticket', 'expires'],
];
const PLAIN = /^\w(?:[\w ./@%+()-]|:(?=\w))*(?<! )$/;
/** An editor's YAML parser would take these for something else than text. */
const NOT_TEXT = /^(?:true|false|null|yes|no|on|off|y|n|[\d_.:]+(?:e[-+]?\d+)?|0[xob][\da-f_]+)$/i;
const UNSEEN = /(?! )[\p{C}\p{Z}]/gu;
/** Text as a YAML value on one line, in a block and between brackets alike. */
function yamlText(text) {
    if (PLAIN.test(text) && !NOT_TEXT.test(text))
        return text;
    return text.search(UNSEEN) < 0 ? `'${text.replaceAll("'", "''")}'` : jsonText(text);
}
/** Text in double quotes, which YAML and JSON read alike. */
function jsonText(text) {
    const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
    return JSON.stringify(text).replace(UNSEEN, (character) => character.split('').map(escaped).join(''));
}
/** Each key with its value, as `key: value`. */
function waiverEntries(waiver, write = yamlText) {
    return KEYS.flatMap((key) => {
        const values = [waiver[key] ?? []].flat().map(write);
        return values.length === 0 ? [] : `${write(key)}: ${values.length === 1 ? values[0] : `[${values.join(', ')}]`}`;
    });
}
/** The lines of one item of the list `waivers`. `dash` is all that stands before its first key. */
function waiverLines(waiver, dash = '  - ') {
    return waiverEntries(waiver).map((entry, index) => (index === 0 ? dash : ' '.repeat(dash.length)) + entry);
}
/** A whole policy file with these waivers, without its last line end. */
function waiversYaml(waivers) {
    return ['waivers:', ...waivers.flatMap((waiver) => waiverLines(waiver))].join('\n');
}


/***/ }),

/***/ 8114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W1: () => (/* binding */ RESULT_NAME),
/* harmony export */   Xs: () => (/* binding */ MAX_RESULT_BYTES),
/* harmony export */   hK: () => (/* binding */ MAX_JUDGED_RESULT_BYTES),
/* harmony export */   lf: () => (/* binding */ parseResultFile)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7934);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6352);
/* harmony import */ var _core_model_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8457);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9575);
/* harmony import */ var _wire_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8807);






/** A result of `submit` has no findings, so it is far smaller. */
const MAX_RESULT_BYTES = 16 << 20;
const MAX_JUDGED_RESULT_BYTES = 256 << 20;
/** Tells a result file from the reports beside it, in a report folder or among a release's assets. */
const RESULT_NAME = /result(-[\w-]+)?\.json$/;
/** Null for the SARIF, VEX and attestation files that lie beside a result file. */
function parseResultFile(bytes) {
    const json = (0,_text_js__WEBPACK_IMPORTED_MODULE_3__.decodeText)(bytes, 'It');
    if (/^[\da-f]{64} \*/.test(json))
        return null;
    let document;
    try {
        document = JSON.parse(json);
    }
    catch {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('It is cut off, or is not JSON.');
    }
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ runs: valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()), version: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ '@context': _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq, statements: valibot__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()) }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ verifier: valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }) }), document))
        return null;
    if (valibot__WEBPACK_IMPORTED_MODULE_5__.is(valibot__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ schema: valibot__WEBPACK_IMPORTED_MODULE_5__/* .pipe */ .FsL(_core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9, valibot__WEBPACK_IMPORTED_MODULE_5__/* .minValue */ .Wwf(2)), verdict: _core_model_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .text */ .Qq }), document)) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`It has format ${document.schema}, which is from a later release of artifact-gate.`);
    }
    return (0,_wire_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWire */ .nH)(_core_model_result_js__WEBPACK_IMPORTED_MODULE_2__/* .Result */ .Q7, document, 'the result file');
}


/***/ })

};
