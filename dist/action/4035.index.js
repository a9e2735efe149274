"use strict";
exports.id = 4035;
exports.ids = [4035];
exports.modules = {

/***/ 4035:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkDependencies: () => (/* binding */ checkDependencies)
});

// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
// EXTERNAL MODULE: ./src/core/dependencies/judge.ts + 1 modules
var judge = __webpack_require__(3658);
// EXTERNAL MODULE: ./src/core/dependencies/own-rules.ts
var own_rules = __webpack_require__(1683);
// EXTERNAL MODULE: ./src/core/dependencies/selection.ts
var selection = __webpack_require__(2331);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/record.ts
var gate_record = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/core/gate/waiver-notes.ts
var waiver_notes = __webpack_require__(967);
// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/dependencies/decoration.ts
var decoration = __webpack_require__(5011);
// EXTERNAL MODULE: ./src/core/dependencies/npm-source.ts
var npm_source = __webpack_require__(7804);
;// CONCATENATED MODULE: ./src/core/dependencies/sbom-origin.ts



const AT_COMMIT = /^git\b.*#[\da-f]{40}$/;
const ARCHIVE = /^https?:.*(\.(tgz|tar\.gz)|\/tar\.gz\/\w+)$/;
/**
 * Empty for a registry's package. Taking one of those for anything else would hide its malware, so only what a tool
 * writes for no such package counts.
 */
function originInSbom(text, whence) {
    const { address, folder = '', homeRepository = '' } = whence;
    const mayTell = address !== '' || folder !== '' || text.includes('?');
    const purl = mayTell ? (0,decoration/* parseDecorated */.f)(text) : null;
    if (purl === null)
        return {};
    const elsewhere = (source) => ({ origin: 'elsewhere', source });
    const { vcs_url: repository = '', download_url: download = '' } = purl.qualifiers;
    if (purl.type === 'npm') {
        const isInstalled = /node_modules|\.(json|ya?ml|lock|tgz)$/.test(folder);
        const file = [address, download].find((each) => ARCHIVE.test(each));
        if (address.startsWith('file:'))
            return (0,npm_source/* originOfRange */.FT)(address) === 'local' ? { origin: 'local' } : elsewhere(address);
        if (AT_COMMIT.test(address))
            return elsewhere(address);
        if (file)
            return (0,npm_source/* fetchedFrom */.E2)({ name: (0,model_purl/* displayName */.QC)(purl), version: purl.version }, file).source ? elsewhere(file) : {};
        if (folder !== '' && !isInstalled && /^(NOASSERTION|NONE|)$/.test(address))
            return { origin: 'local' };
    }
    // cyclonedx-npm repeats the home repository of every package in its package URL.
    const isFork = repository !== '' && (homeRepository === '' || (/[@#][\da-f]{40}$/.test(repository) && purl.type !== 'npm'));
    return isFork && ['npm', 'pypi', 'gem'].includes(purl.type) ? elsewhere(repository) : {};
}

// EXTERNAL MODULE: ./src/formats/json-stream.ts + 1 modules
var json_stream = __webpack_require__(3153);
// EXTERNAL MODULE: ./src/formats/wire.ts
var wire = __webpack_require__(8807);
;// CONCATENATED MODULE: ./src/formats/sbom.ts





const MAX_SBOM_PACKAGES = 200_000;
const CycloneComponent = dist/* object */.Ikc({
    type: wire/* Text */.EY,
    group: wire/* Text */.EY,
    name: wire/* Text */.EY,
    version: wire/* Text */.EY,
    purl: wire/* Text */.EY,
    'bom-ref': wire/* Text */.EY,
    components: (0,wire/* listOf */.c3)(dist/* unknown */.L5J()),
    properties: dist/* fallback */.NpB((0,wire/* listOf */.c3)(dist/* object */.Ikc({ name: wire/* Text */.EY, value: wire/* Text */.EY })), []),
    externalReferences: dist/* fallback */.NpB((0,wire/* listOf */.c3)(dist/* object */.Ikc({ type: wire/* Text */.EY, url: wire/* Text */.EY })), []),
});
const CycloneEdges = dist/* object */.Ikc({ dependsOn: dist/* pipe */.FsL(dist/* array */.YOg(dist/* unknown */.L5J()), dist/* nonEmpty */.hq()) });
const SpdxPackage = dist/* object */.Ikc({
    SPDXID: wire/* Text */.EY,
    name: wire/* Text */.EY,
    versionInfo: wire/* Text */.EY,
    primaryPackagePurpose: wire/* Text */.EY,
    downloadLocation: dist/* fallback */.NpB(wire/* Text */.EY, ''),
    packageFileName: dist/* fallback */.NpB(wire/* Text */.EY, ''),
    externalRefs: (0,wire/* listOf */.c3)(dist/* object */.Ikc({ referenceType: wire/* Text */.EY, referenceLocator: wire/* Text */.EY })),
});
const SpdxRelationship = dist/* object */.Ikc({ spdxElementId: wire/* Text */.EY, relationshipType: wire/* Text */.EY, relatedSpdxElement: wire/* Text */.EY });
/** JSON-LD has two spellings for a type. */
const Spdx3Element = dist/* looseObject */._H3({ type: dist/* optional */.lqM(dist/* unknown */.L5J()), '@type': dist/* optional */.lqM(dist/* unknown */.L5J()) });
const Spdx3Collection = dist/* object */.Ikc({ rootElement: wire/* Texts */.NT, element: (0,wire/* listOf */.c3)(dist/* unknown */.L5J()) });
const Spdx3Identifier = dist/* object */.Ikc({ spdxId: wire/* Text */.EY, externalIdentifierType: wire/* Text */.EY, identifier: wire/* Text */.EY });
const SPDX3_PACKAGES = ['software_Package', 'ai_AIPackage', 'dataset_DatasetPackage'];
const Spdx3Package = dist/* object */.Ikc({
    spdxId: wire/* Text */.EY,
    name: wire/* Text */.EY,
    software_packageVersion: wire/* Text */.EY,
    software_packageUrl: wire/* Text */.EY,
    software_primaryPurpose: wire/* Text */.EY,
    software_downloadLocation: dist/* fallback */.NpB(wire/* Text */.EY, ''),
    externalIdentifier: (0,wire/* listOf */.c3)(dist/* union */.KCZ([dist/* string */.YjP(), Spdx3Identifier])),
});
const KEYS = [
    'bomFormat',
    'components.*',
    'metadata.component.components.*',
    'dependencies.*',
    'spdxVersion',
    'packages.*',
    'documentDescribes',
    'relationships.*',
    '@graph.*',
];
/** GitHub's export wraps its SPDX document in `sbom`. */
const PATHS = KEYS.flatMap((key) => [`$.${key}`, `$.sbom.${key}`]);
const LISTS = ['components', 'packages', '@graph'];
const ASK_FOR_JSON = 'Have the tool write CycloneDX or SPDX as JSON.';
/** How files start that are often given as an SBOM: what they are, and what to do. */
const OTHER_FORMS = [
    [/^<(?:!doctype )?html/i, 'is a web page', 'Download the file itself.'],
    [/^</, 'is XML', ASK_FOR_JSON],
    [/^(?:SPDXVersion|SPDXID):/im, 'is SPDX as tag-value or YAML', ASK_FOR_JSON],
    [/^(?:PK\p{Cc}|\p{Cc}{2})/u, 'is packed or binary', 'Unpack it.'],
    [/^version https:\/\/git-lfs/, 'is a Git LFS pointer', 'Check it out with `lfs: true`.'],
    [
        /^(?:> |npm |yarn run )/,
        "starts with the package manager's banner, above the JSON",
        'Run the script with `--silent`.',
    ],
    [
        /^(?:[^{[]|\[\w+\])[^]*\n\{/,
        'has other text above the JSON',
        'Have the tool write to the file itself, and not through `>`.',
    ],
];
/** The packages of a CycloneDX or SPDX JSON document, without the product that it describes. */
async function readSbom(source, name) {
    const builder = new SbomBuilder(name);
    let start;
    async function* watched() {
        for await (const chunk of source) {
            // Enough of UTF-8 and UTF-16 alike to tell the format.
            start ??= Buffer.from(chunk.subarray(0, 4096))
                .toString('latin1')
                .replaceAll('\0', '')
                .replace(/^[\s\xbb\xbf\xef\xfe\xff]+/, '');
            yield chunk;
        }
    }
    try {
        await (0,json_stream/* visitJson */.m)(watched(), name, PATHS, ([first, second], value) => builder.add(first === 'sbom' ? second : first, value), (key, depth, isList) => builder.noteMember(key, depth, isList));
    }
    catch (error) {
        const [, form, remedy] = OTHER_FORMS.find(([pattern]) => pattern.test(start ?? '')) ?? [];
        throw error instanceof errors/* FormatError */.IF && form ? new errors/* FormatError */.IF(`${name} ${form}.`, remedy) : error;
    }
    return builder.packages();
}
class SbomBuilder {
    file;
    entries = [];
    described = new Set();
    identifiers = new Map();
    isRecognised = false;
    hasDependencies = false;
    isInWrapper = false;
    /** Why packages may have gone unread. It is told only of a document that is an SBOM. */
    flaw;
    constructor(file) {
        this.file = file;
    }
    noteMember(key, depth, isList) {
        if (depth === 1)
            this.isInWrapper = key === 'sbom';
        if (depth > (this.isInWrapper ? 2 : 1))
            return;
        const meant = LISTS.find((list) => [list, list.replace(/s$/, '')].includes(key.toLowerCase()));
        if (meant === undefined)
            return;
        if (key !== meant)
            this.flaw = `it has \`${key}\`, where the format has \`${meant}\``;
        else if (!isList)
            this.flaw = `its \`${key}\` is no list`;
    }
    add(key, value) {
        if (key === 'bomFormat' || key === 'spdxVersion')
            this.isRecognised = true;
        else if (key === 'components' || key === 'metadata')
            this.addComponent(value);
        else if (key === 'dependencies')
            this.hasDependencies ||= dist.is(CycloneEdges, value);
        else if (key === 'packages')
            this.addSpdxPackage(value);
        else if (key === 'relationships')
            this.addRelationship(value);
        else if (key === 'documentDescribes')
            this.describe((0,wire/* parseWire */.nH)(wire/* Texts */.NT, value, this.file));
        else
            this.addSpdx3Element(value);
    }
    packages() {
        if (!this.isRecognised) {
            throw new errors/* FormatError */.IF(`${this.file} is no CycloneDX or SPDX document: it has neither \`bomFormat\` nor \`spdxVersion\`.`);
        }
        if (this.hasDependencies && this.entries.length === 0)
            this.flaw ??= 'it has dependencies, but lists no packages';
        if (this.flaw)
            throw new errors/* FormatError */.IF(`${this.file} cannot be read in full: ${this.flaw}.`, 'Export it again.');
        // Some tools have the document describe every package, or its only one.
        const described = this.entries.filter(({ id }) => id !== '' && this.described.has(id));
        const product = described.length === 1 && this.entries.length > 1 ? described[0] : undefined;
        return this.entries
            .filter((entry) => entry !== product)
            .map((entry) => this.withReferencedPurl(entry))
            .filter(isPackage)
            .map(({ name, version, purl, whence, isDevelopment }) => ({
            ...{ name, version: version === 'NOASSERTION' ? '' : version, purl },
            ...originInSbom(purl, whence),
            ...(isDevelopment && { isDevelopment }),
        }));
    }
    withReferencedPurl(entry) {
        const purl = entry.references?.map((id) => this.identifiers.get(id)).find(Boolean);
        return entry.purl === '' && purl ? { ...entry, purl } : entry;
    }
    addEntry(entry) {
        if (this.entries.push(entry) > MAX_SBOM_PACKAGES) {
            throw new errors/* FormatError */.IF(`${this.file} lists over ${MAX_SBOM_PACKAGES} packages.`);
        }
    }
    describe(ids) {
        for (const id of ids)
            this.described.add(id);
    }
    addComponent(value) {
        const { type: kind, group, name, version, components, ...rest } = (0,wire/* parseWire */.nH)(CycloneComponent, value, this.file);
        const purl = rest.purl || (rest['bom-ref'].startsWith('pkg:') ? rest['bom-ref'] : '');
        const property = (key) => rest.properties.find((each) => each.name === key)?.value ?? '';
        const reference = (type) => rest.externalReferences.find((each) => each.type === type)?.url ?? '';
        this.addEntry({
            ...{ id: '', kind, name: group ? `${group}/${name}` : name, version, purl },
            whence: {
                address: reference('distribution'),
                folder: property('cdx:npm:package:path'),
                homeRepository: reference('vcs'),
            },
            isDevelopment: property('cdx:npm:package:development') === 'true',
        });
        for (const part of components)
            this.addComponent(part);
    }
    addSpdxPackage(value) {
        const { SPDXID, name, versionInfo, primaryPackagePurpose, externalRefs, ...rest } = (0,wire/* parseWire */.nH)(SpdxPackage, value, this.file);
        // Older tools write the type as an address that ends in the word.
        const purl = externalRefs.find(({ referenceType }) => /\bpurl$/i.test(referenceType))?.referenceLocator ?? '';
        this.addEntry({
            id: SPDXID,
            kind: primaryPackagePurpose,
            name,
            version: versionInfo,
            purl,
            whence: { address: rest.downloadLocation, folder: rest.packageFileName },
        });
    }
    addRelationship(value) {
        const { spdxElementId, relationshipType, relatedSpdxElement } = (0,wire/* parseWire */.nH)(SpdxRelationship, value, this.file);
        const type = relationshipType.toUpperCase();
        if (/^(DEPENDS_ON|\w*DEPENDENCY_OF)$/.test(type))
            this.hasDependencies = true;
        if (type === 'DESCRIBES' && isDocument(spdxElementId))
            this.describe([relatedSpdxElement]);
        if (type === 'DESCRIBED_BY' && isDocument(relatedSpdxElement))
            this.describe([spdxElementId]);
    }
    addSpdx3Element(value) {
        const element = (0,wire/* parseWire */.nH)(Spdx3Element, value, this.file);
        const type = [element.type ?? element['@type']].flat().join();
        if (type === 'SpdxDocument' || type === 'software_Sbom') {
            this.isRecognised = true;
            const { rootElement, element: members } = (0,wire/* parseWire */.nH)(Spdx3Collection, value, this.file);
            this.describe(rootElement);
            for (const member of members)
                if (typeof member !== 'string')
                    this.addSpdx3Element(member);
        }
        else if (type === 'ExternalIdentifier') {
            const found = (0,wire/* parseWire */.nH)(Spdx3Identifier, value, this.file);
            if (isPurl(found))
                this.identifiers.set(found.spdxId, found.identifier);
        }
        else if (SPDX3_PACKAGES.includes(type)) {
            const found = (0,wire/* parseWire */.nH)(Spdx3Package, value, this.file);
            const external = found.externalIdentifier.filter((each) => typeof each !== 'string').find(isPurl);
            this.addEntry({
                id: found.spdxId,
                whence: { address: found.software_downloadLocation },
                kind: found.software_primaryPurpose,
                name: found.name,
                version: found.software_packageVersion,
                purl: found.software_packageUrl || (external?.identifier ?? ''),
                references: found.externalIdentifier.filter((each) => typeof each === 'string'),
            });
        }
        else if (/package$/i.test(type))
            this.flaw = `it has elements of the unknown type \`${type.slice(0, 80)}\``;
    }
}
function isPurl({ externalIdentifierType }) {
    return /^(packageUrl|purl)$/i.test(externalIdentifierType);
}
function isDocument(id) {
    return id.toUpperCase() === 'SPDXREF-DOCUMENT';
}
/** Scanners also list the files that they read, and Trivy calls each lock file an application. */
function isPackage({ purl, version, kind }) {
    const word = kind.toLowerCase();
    return purl !== '' || !(word === 'file' || (word === 'application' && version === ''));
}

// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/core/dependencies/holdings.ts
var holdings = __webpack_require__(5845);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/dependencies/lock.ts
var lock = __webpack_require__(9162);
// EXTERNAL MODULE: ./src/core/dependencies/versions.ts
var versions = __webpack_require__(6144);
;// CONCATENATED MODULE: ./src/core/dependencies/settled.ts





/**
 * Tests whether a package of GitHub's comparison is news. It is not where a lock file beside or above its manifest has
 * it, since that tells more: the exact version, and the origin.
 */
function isBeyondLocks(files) {
    const keyOf = (folder, ecosystem, name) => `${folder}\n${ecosystem}\n${(0,lock/* nameKey */.R)(ecosystem, name)}`;
    let index;
    return (named) => {
        const held = (0,selection/* heldAs */.CJ)(named);
        if (held === null)
            return false;
        index ??= (0,maps/* groupBy */.$)(files.flatMap(({ path, format, lock }) => lock.packages.map(({ name, version }) => ({ key: keyOf((0,repo_path/* folderOf */.yS)(path), format.ecosystem, name), version }))), ({ key }) => key);
        const { ecosystem, name } = held;
        const exact = (0,versions/* exactVersion */.y)(ecosystem, held.version);
        return !(0,repo_path/* foldersAbove */.Zv)(named.manifest ?? '')
            .flatMap((folder) => index?.get(keyOf(folder, ecosystem, name)) ?? [])
            .some(({ version }) => exact === null || version === '' || (0,versions/* isSameVersion */.p)(ecosystem, version, exact));
    };
}

// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/formats/locks/index.ts
var formats_locks = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/core/placement/chains.ts
var chains = __webpack_require__(9298);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
;// CONCATENATED MODULE: ./src/app/dependencies/intake.ts







/** The packages that a run takes up, and the files whose packages it cannot. */
class Intake {
    packages = [];
    /** Each file with why. */
    unchecked = new Map();
    async addEntries(entries) {
        const keyOf = ({ ecosystem, name }) => `${ecosystem} ${(0,lock/* nameKey */.R)(ecosystem, name)}`;
        const isPinned = ({ version }) => /^\d/.test(version);
        const pinned = new Set(entries.filter(isPinned).map(keyOf));
        const traced = await Promise.all(entries.map(async (entry) => ({ entry, trail: (await entry.file.trails()).get(entry.locked) })));
        // Of several copies the first is shown, so the shortest chain goes first.
        const lengthOf = (trail) => (trail?.folder == null ? chains/* MAX_CHAIN_LENGTH */.Il + 1 : trail.chain.length);
        for (const { entry, trail } of traced.sort((a, b) => lengthOf(a.trail) - lengthOf(b.trail))) {
            const { ecosystem, name, version, source, file } = entry;
            // Another of the requirements files pins it.
            if (file.format.isEdited && source === '' && !isPinned(entry) && pinned.has(keyOf(entry)))
                continue;
            const isDevelopment = trail?.isDevelopment ?? false;
            const purl = name === '' ? '' : (0,model_purl/* formatPurl */.dd)((0,model_purl/* purlOf */.VA)(ecosystem, name));
            const origin = source === '' ? 'registry' : 'elsewhere';
            this.packages.push({ name, version, purl, manifest: file.path, origin, source, isDevelopment, entry });
        }
    }
    /** `why` completes "not checked, since …". */
    skip(path, why) {
        this.unchecked.set(path, why);
    }
    /** For those among `paths` that are lock files of other kinds. */
    skipOtherKinds(paths) {
        for (const path of paths) {
            const why = (0,formats_locks/* whyUnchecked */.XQ)(path);
            if (why)
                this.skip(path, why);
        }
    }
    skipPartial(partial) {
        for (const { path, cause } of partial)
            this.skip(path, cause);
    }
    /** Warns of the files that were not checked, and gives their number. */
    close(notes) {
        for (const why of new Set(this.unchecked.values())) {
            const paths = [...this.unchecked].flatMap(([path, each]) => (each === why ? path : []));
            notes.warn(`Not all packages of ${(0,wording/* listSome */.XT)(paths, 10, String)} were checked, since ${why}.`);
        }
        return this.unchecked.size;
    }
}
function describeRead(paths) {
    return `Read ${(0,units/* plural */.LS)(paths.length, 'lock file')}: ${(0,wording/* listSome */.XT)(paths, 10, String)}.`;
}
function describeShortfall({ path, includedBy, cause }) {
    return `${path}${includedBy === undefined ? '' : `, which ${includedBy} includes,`} cannot be read in full: ${cause}.`;
}
function refuseUnreadable(unreadable) {
    if (unreadable.length === 0)
        return;
    throw new errors/* GateError */.ue(unreadable.slice(0, 10).map(describeShortfall).join('\n'), 'Have the package manager write it again. To leave a file out, list the others in `lockfiles`.');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/core/dependencies/trails.ts



const MAX_VERSIONS = 100;
/** Adds what only the manifests tell. `declared` has their lines by the project's folder. */
function directDependencies(ecosystem, { packages, direct }, declared) {
    const keyOf = ({ name }) => (0,lock/* nameKey */.R)(ecosystem, name);
    const lines = [...declared].map(([folder, all]) => [
        folder,
        (0,maps/* groupBy */.$)(all.filter(({ role }) => role !== 'constraint'), keyOf),
    ]);
    if (direct) {
        const linesIn = new Map(lines);
        return direct.map((each) => {
            const own = linesIn.get(each.folder)?.get(keyOf(each.target));
            return { ...each, isDevelopment: each.isDevelopment ?? own?.every(({ neverShips }) => neverShips) };
        });
    }
    const byName = (0,maps/* groupBy */.$)(packages, keyOf);
    return lines.flatMap(([folder, named]) => [...named.values()].flat().flatMap((line) => {
        const versions = byName.get(keyOf(line))?.slice(0, MAX_VERSIONS) ?? [];
        const answers = versions.filter(({ requests }) => requests?.includes(line.requirement) ?? true);
        return (answers.length > 0 ? answers : versions).map((target) => ({
            ...{ folder, target },
            isDevelopment: target.isDevelopment ?? line.neverShips,
        }));
    }));
}
/** With `runtimeFirst`, a package that runs gets the shortest chain that shows why it does. */
function traceLock(packages, direct, runtimeFirst) {
    const [atRunTime, forDevelopment] = [
        direct.filter(({ isDevelopment }) => !isDevelopment),
        direct.filter(({ isDevelopment }) => isDevelopment),
    ];
    const development = reached([
        ...forDevelopment.map(({ target }) => target),
        ...packages.filter(({ isDevelopment }) => isDevelopment),
    ]);
    // What nothing is known to ask for may run, and so may all that it asks for.
    const runtime = reached([
        ...atRunTime.map(({ target }) => target),
        ...packages.filter((each) => each.isDevelopment === false || !development.has(each)),
    ]);
    const trails = new Map();
    for (const heads of runtimeFirst ? [atRunTime, forDevelopment] : [[...atRunTime, ...forDevelopment]]) {
        const queue = [];
        const visit = (locked, folder, chain) => {
            if (trails.has(locked))
                return;
            const trail = { isDevelopment: !runtime.has(locked), folder, chain };
            trails.set(locked, trail);
            queue.push([locked, trail]);
        };
        for (const { target, folder } of heads)
            visit(target, folder, []);
        for (const [parent, { folder, chain }] of queue) {
            const longer = [...chain.slice(0, chains/* MAX_CHAIN_LENGTH */.Il - 1), parent];
            for (const locked of parent.dependencies)
                visit(locked, folder, longer);
        }
    }
    for (const locked of packages) {
        if (!trails.has(locked))
            trails.set(locked, { isDevelopment: !runtime.has(locked), folder: null, chain: [] });
    }
    return trails;
}
function reached(starts) {
    const found = new Set(starts);
    for (const { dependencies } of found)
        for (const each of dependencies)
            found.add(each);
    return found;
}

// EXTERNAL MODULE: ./src/core/gate/path-pattern.ts
var path_pattern = __webpack_require__(5495);
// EXTERNAL MODULE: ./src/core/placement/ranking.ts
var ranking = __webpack_require__(4885);
// EXTERNAL MODULE: ./src/core/placement/requirement.ts
var placement_requirement = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/formats/text.ts
var formats_text = __webpack_require__(6925);
// EXTERNAL MODULE: ./src/formats/manifests/index.ts + 11 modules
var manifests = __webpack_require__(1012);
;// CONCATENATED MODULE: ./src/app/dependencies/snapshot.ts





const NOTHING = { files: () => Promise.resolve([]), read: () => Promise.resolve(null) };
function atCommit(commits, commit) {
    return {
        files: () => commits.listFiles(commit).then((files) => [...files.keys()], (error) => ((0,errors/* survivable */.K1)(error), [])),
        async read(path) {
            const bytes = (0,lookup/* orNull */.Xd)(await commits.readFile(path, commit, formats_locks/* MAX_LOCK_BYTES */.pe));
            if (bytes && bytes.length > formats_locks/* MAX_LOCK_BYTES */.pe)
                throw tooLarge();
            return bytes;
        },
    };
}
/** `elsewhere` has what the checkout lacks, as when it is sparse or there is none. */
function onDisk(tree, state, elsewhere) {
    const { prefix = '', edited = new Set() } = state ?? {};
    return {
        async files() {
            const own = (await tree.files()).map((path) => prefix + path);
            return [...new Set([...own, ...edited, ...(state && prefix === '' ? [] : await elsewhere.files())])];
        },
        async read(path) {
            const size = path.startsWith(prefix) ? await tree.size(path.slice(prefix.length)) : null;
            if (size === null)
                return edited.has(path) && path.startsWith(prefix) ? null : elsewhere.read(path);
            if (size > formats_locks/* MAX_LOCK_BYTES */.pe)
                throw tooLarge();
            const bytes = await tree.read(path.slice(prefix.length), formats_locks/* MAX_LOCK_BYTES */.pe);
            if (bytes === null)
                throw new errors/* GateError */.ue(`${path} cannot be opened.`, 'Check its permissions.');
            return bytes;
        },
    };
}
/** Reads each of `paths` from `first`, and all others from `rest`. */
function overlaid(paths, first, rest) {
    return {
        files: async () => [...new Set([...(await rest.files()), ...paths])],
        read: (path) => (paths.has(path) ? first(path) : rest.read(path)),
    };
}
/** Null for a file that does not exist, or is no manifest. */
async function manifestAt(snapshot, path) {
    const format = (0,manifests/* manifestFormatOf */.S)(path);
    if (!format)
        return null;
    const bytes = await snapshot.read(path).catch((error) => {
        if (error instanceof errors/* FormatError */.IF)
            return 'damaged';
        throw error;
    });
    if (bytes === null || bytes === 'damaged')
        return bytes;
    try {
        return bytes.length > format.maxBytes ? 'damaged' : await format.read((0,formats_text.decodeText)(bytes), path);
    }
    catch {
        return 'damaged';
    }
}
function tooLarge() {
    return new errors/* FormatError */.IF(`it is larger than ${formats_locks/* MAX_LOCK_BYTES */.pe >> 20} MiB`);
}

;// CONCATENATED MODULE: ./src/app/dependencies/lock-file.ts











const PLAIN_RANGE = /^[^:/]+$/;
/** A lock file that has been read, with the manifests around it. Those are read only when they are needed. */
class LockFile {
    path;
    format;
    lock;
    bytes;
    snapshot;
    scopeCounts;
    /** For a requirements file, whose name is all that tells. */
    isForDevelopment = false;
    projects = new Map();
    traced;
    lines;
    constructor(path, format, lock, bytes, snapshot, 
    /** Whether the policy tells development from runtime. */
    scopeCounts) {
        this.path = path;
        this.format = format;
        this.lock = lock;
        this.bytes = bytes;
        this.snapshot = snapshot;
        this.scopeCounts = scopeCounts;
    }
    /** Without the repository's own packages. `isDevelopment` is set only where the policy tells the scopes apart. */
    async entries() {
        const { ecosystem } = this.format;
        const trails = this.scopeCounts ? await this.trails() : undefined;
        const entries = [];
        for (const locked of this.lock.packages) {
            const { name, statedVersion, origin, source: address } = locked;
            const isDevelopment = trails?.get(locked)?.isDevelopment ?? false;
            const sources = origin === 'local' ? [] : origin === 'elsewhere' ? [address || origin] : address ? ['', address] : [''];
            for (const source of sources)
                for (const version of statedVersion ? [locked.version, statedVersion] : [locked.version])
                    entries.push({ ecosystem, name, version, source, isDevelopment, file: this, locked });
        }
        return entries;
    }
    trails() {
        return (this.traced ??= this.trace());
    }
    async hasManifest() {
        const { declarations, isDamaged } = await this.project('');
        return isDamaged || declarations.length > 0;
    }
    /** Those of a manifest's lines that it has no fitting package for. By default, the manifest is the one beside it. */
    async unlocked(lines) {
        const { ecosystem } = this.format;
        const keyOf = ({ name }) => (0,lock/* nameKey */.R)(ecosystem, name);
        const { declarations } = await this.project('');
        const locked = (0,maps/* groupBy */.$)(this.lock.packages, keyOf);
        // An override, or Gradle's own choice, locks another version than the one asked for.
        const overridden = new Set(declarations.filter(({ role }) => role === 'constraint').map(keyOf));
        const fits = (line, { origin, version }) => origin !== 'registry' ||
            ecosystem === 'maven' ||
            overridden.has(keyOf(line)) ||
            (0,placement_requirement/* fitOf */.Zo)(ecosystem, line.requirement, version) !== 'excluded';
        const lacking = (lines ?? declarations).filter((line) => (line.role === 'dependency' || line.neverShips) &&
            (ecosystem !== 'npm' || PLAIN_RANGE.test(line.requirement)) &&
            !locked.get(keyOf(line))?.some((each) => fits(line, each)));
        // Yarn 1 and pnpm have no entry for a workspace.
        const own = new Set();
        const folders = this.lock.direct?.map(({ folder }) => folder) ?? [];
        for (const folder of lacking.length > 0 ? new Set([...folders, ...(await this.workspaces())]) : [])
            own.add((await this.project(folder)).name);
        return lacking.filter(({ name }) => !own.has(name));
    }
    /** The line of the direct dependency that brings a package in, or else the package's own in this file. */
    async locate(locked) {
        const { ecosystem } = this.format;
        const { folder = null, chain = [] } = (await this.trails()).get(locked) ?? {};
        const [head = locked] = chain;
        const declarations = folder === null ? [] : (await this.project(folder)).declarations;
        const [best] = (0,ranking/* lowestRanked */.I)(declarations, ({ name, role, requirement }) => {
            if ((0,lock/* nameKey */.R)(ecosystem, name) !== (0,lock/* nameKey */.R)(ecosystem, head.name))
                return null;
            const isOther = (0,placement_requirement/* fitOf */.Zo)(ecosystem, requirement, head.version) === 'excluded';
            return [Number(role === 'constraint'), Number(isOther), Number(role === 'development')];
        });
        if (best)
            return { file: best.file, line: best.line };
        const lineOf = await (this.lines ??= (0,formats_locks/* lineFinder */.ze)((0,formats_text.decodeText)(this.bytes)));
        return { file: this.path, line: lineOf(this.format.isEdited ? head : locked) };
    }
    async trace() {
        const { packages, direct } = this.lock;
        const folders = direct
            ? direct.flatMap(({ folder, isDevelopment }) => (isDevelopment === undefined ? folder : []))
            : await this.workspaces();
        const projects = new Map();
        for (const folder of new Set(folders))
            projects.set(folder, await this.project(folder));
        const declared = new Map([...projects].map(([folder, { declarations }]) => [folder, declarations]));
        // A manifest that cannot be read may ask for anything at run time.
        const isInDoubt = [...projects.values()].some(({ isDamaged }) => isDamaged);
        const heads = directDependencies(this.format.ecosystem, this.lock, declared).map((each) => ({
            ...each,
            isDevelopment: this.isForDevelopment || (isInDoubt ? each.target.isDevelopment : each.isDevelopment),
        }));
        return traceLock(packages, heads, this.scopeCounts);
    }
    /** The folders of the projects that share this file, where it does not name them. */
    async workspaces() {
        const { workspaces = [] } = await this.project('');
        if (workspaces.length === 0)
            return [''];
        const tests = workspaces.map((glob) => (0,path_pattern/* pathMatcher */.kZ)(external_node_path_.posix.join(glob, 'package.json')));
        const start = this.path.slice(0, -(0,repo_path/* nameOf */.Vb)(this.path).length);
        const below = (await this.snapshot.files()).flatMap((path) => path.startsWith(start) ? path.slice(start.length) : []);
        return [
            '',
            ...below.filter((path) => (0,repo_path/* nameOf */.Vb)(path) === 'package.json' && tests.some((test) => test(path))).map(repo_path/* folderOf */.yS),
        ];
    }
    project(folder) {
        return (0,maps/* remember */.k)(this.projects, external_node_path_.posix.join((0,repo_path/* folderOf */.yS)(this.path), folder, '.'), () => this.readProject(folder));
    }
    async readProject(relative) {
        const folder = external_node_path_.posix.join((0,repo_path/* folderOf */.yS)(this.path), relative, '.').replace(/^\.$/, '');
        const project = { declarations: [], isDamaged: false };
        if (/^(\.\.(\/|$)|\/)/.test(folder))
            return project;
        const names = this.format.manifests((0,repo_path/* nameOf */.Vb)(this.path));
        const paths = Array.isArray(names)
            ? names.map((name) => external_node_path_.posix.join(folder, name))
            : (await this.snapshot.files()).filter((path) => names.test(path) && (0,repo_path/* folderOf */.yS)(path) === folder);
        for (const file of paths) {
            const manifest = await manifestAt(this.snapshot, file);
            if (manifest === 'damaged')
                project.isDamaged = true;
            else if (manifest) {
                project.declarations.push(...manifest.declarations.map((each) => ({ ...each, file })));
                project.workspaces ??= manifest.workspaces ?? [];
                project.name ??= manifest.project?.name;
            }
        }
        return project;
    }
}

;// CONCATENATED MODULE: ./src/app/dependencies/load-locks.ts





const FOR_DEVELOPMENT = /(^|[-_.])(dev|develop|development|tests?|testing)[-_.]/i;
const LINE_FEED = 0x0a;
const MAX_INCLUDES = 1000;
/** Reads lock files, and the requirements files that they include. One of no known name is taken for requirements. */
async function loadLocks(snapshot, paths, scopeCounts, needs) {
    const loaded = { files: [], unreadable: [], partial: [], absent: [] };
    const includers = new Map([...paths].map((path) => [path, undefined]));
    const limit = includers.size + MAX_INCLUDES;
    const included = new Map();
    for (const [path, includedBy] of includers) {
        try {
            const bytes = await snapshot.read(path);
            if (bytes === null && includedBy !== undefined)
                throw new errors/* FormatError */.IF('it does not exist');
            if (bytes === null) {
                loaded.absent.push(path);
                continue;
            }
            const format = (includedBy === undefined && (0,formats_locks/* lockFormatOf */.Yp)(path)) || formats_locks/* REQUIREMENTS */.dq;
            const file = new LockFile(path, format, await (0,formats_locks/* readLock */.mF)(format, bytes, needs), bytes, snapshot, scopeCounts);
            const { gap, includes = [] } = file.lock;
            // Beside no manifest, nothing is installed from it, so it may be an excerpt.
            if (gap && (bytes.at(-1) !== LINE_FEED || (await file.hasManifest())))
                throw new errors/* FormatError */.IF(gap);
            if (gap)
                loaded.partial.push({ path, cause: gap });
            const targets = includes.map((name) => external_node_path_.posix.join((0,repo_path/* folderOf */.yS)(path), name.replaceAll('\\', '/')));
            const isOutside = (index) => /^\/|:|\$\{/.test(includes[index] ?? '') || /^\.\.\//.test(targets[index] ?? '');
            const inside = targets.filter((_, index) => !isOutside(index));
            if (inside.length < targets.length)
                loaded.partial.push({ path, cause: 'it includes a file from outside the repository' });
            if (includers.size + inside.length > limit)
                throw new errors/* FormatError */.IF(`over ${MAX_INCLUDES} files are included`);
            for (const target of inside)
                if (!includers.has(target))
                    includers.set(target, path);
            included.set(path, inside);
            loaded.files.push(file);
        }
        catch (error) {
            // The adapters have retried what an answer garbled, so this is about the file.
            if (!(error instanceof errors/* FormatError */.IF))
                throw error;
            loaded.unreadable.push({ path, includedBy, cause: error.message.replace(/\.$/, '') });
        }
    }
    const running = new Set([...included.keys()].filter((path) => !FOR_DEVELOPMENT.test((0,repo_path/* nameOf */.Vb)(path))));
    for (const path of running)
        for (const target of included.get(path) ?? [])
            running.add(target);
    for (const file of loaded.files)
        file.isForDevelopment = file.format === formats_locks/* REQUIREMENTS */.dq && !running.has(file.path);
    return loaded;
}

;// CONCATENATED MODULE: ./src/app/dependencies/sides.ts



/** `comparison` is GitHub's, and null where it is not asked. */
async function openSides({ tree, repository, forge, event, notes }, base, named) {
    const state = await tree.state();
    // A pull request's checkout is a merge, or the base itself. Anywhere else, the disk is what the user means.
    const isOfEvent = event.base !== null;
    const commit = isOfEvent ? event.commit : (state?.commit ?? event.commit);
    if (base === '' || commit === null)
        throw new errors/* GateError */.ue('There are no commits to compare.', 'Run it in a git clone, or set `purls` or `sbom`.');
    const { base: tip, common, isGuess, paths } = await repository.compare(base, commit);
    if (isGuess)
        notes.notice(`The clone does not show where this change left ${base}, so all that differs from it counts. \`git fetch --unshallow\` shows it.`);
    const comparison = named || !forge ? null : await forge.dependencyChanges(tip, commit);
    const committed = atCommit(repository, commit);
    const disk = onDisk(tree, state, committed);
    const tracked = new Set(state ? (await tree.files()).map((path) => state.prefix + path) : []);
    const edited = state?.edited ?? new Set();
    const written = (named?.paths ?? []).filter((path) => edited.has(path) || !tracked.has(path));
    const inCommits = new Set([...paths, ...((0,lookup/* orNull */.Xd)(comparison) ?? []).map(({ manifest }) => manifest)]);
    const changed = new Set([...inCommits, ...written, ...(isOfEvent ? [] : edited)]);
    if (common === commit && changed.size === 0)
        notes.notice(`${base} already has this commit, so it adds nothing.`);
    const outside = named?.outside ?? new Set();
    const readDisk = (path) => (named && outside.has(path) ? named.readOutside(path) : disk.read(path));
    const readCommitted = async (path) => (outside.has(path) ? null : await committed.read(path)) ?? readDisk(path);
    // What the change leaves alone is read from the disk, which costs no request.
    const unchanged = overlaid(isOfEvent ? edited : new Set(), (path) => committed.read(path), disk);
    const head = overlaid(changed, isOfEvent ? readCommitted : readDisk, unchanged);
    const baseAt = (ref) => {
        const snapshot = atCommit(repository, ref);
        return overlaid(changed, async (path) => (outside.has(path) ? null : snapshot.read(path)), unchanged);
    };
    const heads = isOfEvent && written.length > 0 ? [head, overlaid(new Set(written), readDisk, head)] : [head];
    return { sides: { changed, heads, bases: [...new Set([common, tip])].map(baseAt) }, comparison };
}

// EXTERNAL MODULE: ./src/formats/locks/shapes.ts
var shapes = __webpack_require__(4009);
;// CONCATENATED MODULE: ./src/app/dependencies/unlocked.ts






// An install fetches what a manifest asks for, whether or not a lock file has it.
const NOT_COVERED = ['golang', 'cargo'];
function isManifest(path) {
    const ecosystem = (0,manifests/* manifestFormatOf */.S)(path)?.ecosystem;
    return ecosystem !== undefined && !NOT_COVERED.includes(ecosystem) && !(0,formats_locks/* lockFormatOf */.Yp)(path) && !(0,formats_locks/* whyUnchecked */.XQ)(path);
}
/** Those among `locks` that may hold a manifest's packages: of its ecosystem, and beside or above it. */
function locksAbove(manifest, locks) {
    const [ecosystem, folders] = [(0,manifests/* manifestFormatOf */.S)(manifest)?.ecosystem, (0,repo_path/* foldersAbove */.Zv)(manifest)];
    return locks.filter((path) => folders.includes((0,repo_path/* folderOf */.yS)(path)) && (0,formats_locks/* lockFormatOf */.Yp)(path)?.ecosystem === ecosystem);
}
/** Owns up to each manifest that a change makes ask for something that none of `locks` has. */
async function skipUnlocked(intake, { heads: [head], bases: [base] }, manifests, locks, read) {
    const files = new Map(read.map((file) => [file.path, file]));
    const keyOf = ({ name, requirement }) => `${name} ${requirement}`;
    for (const path of manifests) {
        const now = await manifestAt(head, path);
        if (now === null)
            continue;
        const above = locksAbove(path, locks);
        if (above.length === 0 || now === 'damaged') {
            intake.skip(path, now === 'damaged' ? 'it cannot be read' : 'no lock file goes with it');
            continue;
        }
        const before = base && (await manifestAt(base, path));
        const old = new Set(before && before !== 'damaged' ? before.declarations.map(keyOf) : []);
        let lacking = now.declarations.filter((each) => !old.has(keyOf(each)));
        for (const lock of above) {
            if (lacking.length === 0)
                break;
            if (!files.has(lock))
                files.set(lock, (await loadLocks(head, [lock], false)).files[0]);
            lacking = (await files.get(lock)?.unlocked(lacking)) ?? lacking;
        }
        skipLacking(intake, path, lacking);
    }
}
/** For all that a checkout holds. Only a package.json is sure to have its whole content locked. */
async function skipOutdated(intake, files) {
    for (const file of files.filter(({ format }) => format.ecosystem === 'npm'))
        skipLacking(intake, file.path.replace(/[^/]*$/, 'package.json'), await file.unlocked());
}
function skipLacking(intake, manifest, [first]) {
    if (first)
        intake.skip(manifest, `the lock file lacks ${(0,shapes/* quoted */.TL)(`${first.name} ${first.requirement}`.trim())}`);
}

;// CONCATENATED MODULE: ./src/app/dependencies/change.ts











/** Each can cost a request, and what they would spare is only a look-up. */
const MAX_UNCHANGED_LOCKS = 100;
const isFixture = (path) => (0,repo_path/* standingOf */.YP)(path, '') === repo_path/* STANDING */.Hn.fixture;
/** Takes up what a change adds: by its lock files, and unless those are named, by GitHub's comparison too. */
async function takeChange(run, intake, base, named, scopeCounts) {
    const { notes, log } = run;
    const { sides, comparison } = await openSides(run, base, named);
    const listed = (0,lookup/* orNull */.Xd)(comparison) ?? [];
    const compared = new Set(listed.map(({ manifest }) => manifest));
    const manifests = [...sides.changed].filter(isManifest);
    const knownLocks = async () => (named?.paths ?? (await sides.heads[0].files())).filter(formats_locks/* lockFormatOf */.Yp);
    // A manifest alone can make a package run that was locked for development.
    const rescoped = scopeCounts && manifests.length > 0 ? await knownLocks() : [];
    const roots = [
        ...new Set([...(await rootsOf(sides, named)), ...manifests.flatMap((path) => locksAbove(path, rescoped))]),
    ];
    const heads = [];
    for (const head of sides.heads)
        heads.push(await loadLocks(head, roots, scopeCounts));
    const isOwn = ({ path, includedBy = path }) => named !== null || sides.changed.has(path) || sides.changed.has(includedBy);
    const unreadable = heads.flatMap((each) => each.unreadable).filter(isOwn);
    refuseUnreadable(unreadable.filter(({ path }) => !compared.has(path)));
    for (const each of unreadable)
        notes.warn(`${describeShortfall(each)} GitHub's comparison stands in for it.`);
    intake.skipPartial(heads.flatMap(({ partial }) => partial).filter(isOwn));
    intake.skipOtherKinds((named?.paths ?? [...sides.changed]).filter((path) => sides.changed.has(path) && !compared.has(path)));
    const files = heads.flatMap((each) => each.files);
    const paths = [...new Set(files.map(({ path }) => path))];
    if (paths.length > 0)
        log.info(describeRead(paths));
    if (!Array.isArray(comparison)) {
        const deleted = new Set(heads[0]?.absent.filter((path) => sides.changed.has(path)));
        const locks = [...new Set([...paths, ...(await knownLocks()).filter((path) => !deleted.has(path))])];
        if (!named)
            doWithout(comparison, run, locks);
        const isInScope = (path) => !paths.includes(path) && (!named || locksAbove(path, locks).length > 0);
        await skipUnlocked(intake, sides, manifests.filter(isInScope), locks, files);
    }
    const removed = listed.filter(({ isRemoved }) => isRemoved);
    const fromGitHub = (0,selection/* withoutBaseline */.m4)(listed.filter(({ isRemoved }) => !isRemoved), removed, scopeCounts).filter(isBeyondLocks(files));
    const fromLocks = (await Promise.all(files.map((file) => file.entries()))).flat();
    const added = await lessBase(run, sides, roots, named === null, scopeCounts, { fromLocks, fromGitHub });
    await intake.addEntries(added.fromLocks);
    for (const each of added.fromGitHub)
        intake.packages.push(each);
}
/** The lock files to read on both sides. */
async function rootsOf({ changed, heads: [head] }, named) {
    // A requirements file of any name counts when another one includes it.
    const mayBeIncluded = [...changed].some(formats_locks/* mayBeRequirements */.Dq);
    if (named) {
        const all = new Set([...named.paths, ...[...changed].filter((path) => (0,formats_locks/* lockFormatOf */.Yp)(path) && named.matches(path))]);
        const mayInclude = (path) => mayBeIncluded && ((0,formats_locks/* lockFormatOf */.Yp)(path) ?? formats_locks/* REQUIREMENTS */.dq) === formats_locks/* REQUIREMENTS */.dq;
        return [...all].filter((path) => !(0,formats_locks/* whyUnchecked */.XQ)(path) && (changed.has(path) || mayInclude(path)));
    }
    const includers = mayBeIncluded ? (await head.files()).filter((path) => (0,formats_locks/* lockFormatOf */.Yp)(path) === formats_locks/* REQUIREMENTS */.dq) : [];
    return [...new Set([...[...changed].filter(formats_locks/* lockFormatOf */.Yp), ...includers.filter((path) => !isFixture(path))])];
}
/** Without GitHub's comparison, only the lock files tell what a change adds. */
function doWithout(absent, { notes }, locks) {
    if (locks.length === 0) {
        const remedy = `Commit one, or set \`sbom\` or \`purls\`. ${absent?.error.remedy ?? ''}`.trim();
        throw new errors/* GateError */.ue(`The repository has no lock file that the gate reads. ${absent?.error.message ?? ''}`.trim(), remedy);
    }
    if (absent)
        notes.notice("GitHub's dependency comparison is not available, so only lock files were read.");
}
/** Reads no more of the base than it takes. */
async function lessBase({ notes }, { changed, bases, heads: [head] }, roots, othersCount, scopeCounts, candidates) {
    let { fromLocks, fromGitHub } = candidates;
    const wanted = (path) => {
        const { ecosystem } = (0,formats_locks/* lockFormatOf */.Yp)(path) ?? formats_locks/* REQUIREMENTS */.dq;
        return (fromLocks.some((each) => each.ecosystem === ecosystem) ||
            fromGitHub.some(({ purl }) => purl.startsWith(`pkg:${ecosystem}/`)));
    };
    async function subtract(snapshot, paths) {
        const { files, unreadable } = await loadLocks(snapshot, paths.filter(wanted), scopeCounts, scopeCounts ? 'all' : 'list');
        // A fixture may hold a bad package on purpose, so it excuses only other fixtures.
        const [real, fixtures] = [new holdings/* Holdings */.R(scopeCounts), new holdings/* Holdings */.R(scopeCounts)];
        for (const file of files) {
            const holdings = isFixture(file.path) ? fixtures : real;
            for (const entry of await file.entries())
                holdings.add(entry);
        }
        const isNew = (held, path = '') => held !== null && !real.has(held) && !(fixtures.has(held) && isFixture(path));
        fromLocks = fromLocks.filter((entry) => isNew(entry, entry.file.path));
        fromGitHub = fromGitHub.filter((each) => isNew((0,selection/* heldAs */.CJ)(each), each.manifest));
        return unreadable;
    }
    // A file that was moved has its old name among the changed ones.
    const gone = [];
    for (const path of [...changed].filter((each) => (0,formats_locks/* lockFormatOf */.Yp)(each) && !roots.includes(each) && wanted(each)))
        if ((await head.read(path)) === null)
            gone.push(path);
    for (const [index, base] of bases.entries()) {
        const unreadable = await subtract(base, [...roots, ...gone]);
        for (const each of index === 0 ? unreadable.filter(({ path }) => changed.has(path)) : [])
            notes.notice(`In the base, ${describeShortfall(each)} All that it holds now counts as added.`);
    }
    if (othersCount && fromLocks.length + fromGitHub.length > 0) {
        const isOther = (path) => !!(0,formats_locks/* lockFormatOf */.Yp)(path) && !changed.has(path) && !roots.includes(path) && !isFixture(path);
        for (const path of (await head.files()).filter(isOther).filter(wanted).slice(0, MAX_UNCHANGED_LOCKS))
            await subtract(head, [path]);
    }
    return { fromLocks, fromGitHub };
}

// EXTERNAL MODULE: ./src/app/dependencies/look-up.ts + 1 modules
var look_up = __webpack_require__(4847);
// EXTERNAL MODULE: ./src/core/options/list-slips.ts
var list_slips = __webpack_require__(9346);
// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
;// CONCATENATED MODULE: ./src/app/dependencies/named-locks.ts






/** Matches the lines on the disk, or without a checkout in the commit. */
async function findNamedLocks({ files, tree, repository, forge, event }, check, typed) {
    const state = await tree.state();
    const inRepository = (path) => files.insideWorkspace(path, state?.prefix);
    const lines = await check.lines(typed);
    const tests = lines.map((line) => {
        const glob = inRepository(line.replace(/^!\s*/, '').replaceAll('\\', '/')) ?? line;
        const [file, folder] = [(0,path_pattern/* pathMatcher */.kZ)(glob), (0,path_pattern/* pathMatcher */.kZ)(`${glob}/**`)];
        return { line, test: (path) => file(path) || folder(path) };
    });
    const matches = (path) => tests.findLast(({ test }) => test(path))?.line.startsWith('!') === false;
    const absolute = new Map();
    let paths;
    if (state === null && forge && event.commit && (await files.find(lines)).files.length === 0) {
        const all = [...(await repository.listFiles(event.commit)).keys()];
        paths = all.filter(matches);
        const idle = tests.filter(({ line, test }) => !line.startsWith('!') && !all.some(test)).map(({ line }) => line);
        for (const line of paths.length + idle.length === 0 ? [typed.join(' ')] : idle)
            check.add(`\`lockfiles\` matches no file of the commit with "${(0,render_escape/* clip */.$Q)(line, 300)}".${line.includes(' ') ? ` ${list_slips/* ONE_ON_EACH_LINE */.uF}` : ''}`);
    }
    else {
        paths = (await check.files('lockfiles', typed)).map(({ path, shownAs }) => {
            const inside = inRepository(path);
            if (inside === null)
                absolute.set(shownAs, path);
            return inside ?? shownAs;
        });
    }
    // `**` also finds the lock files that installed packages carry.
    const own = paths.filter((path) => !/(^|\/)node_modules\//.test(path));
    const strangers = own.filter((path) => !(0,formats_locks/* lockFormatOf */.Yp)(path) && !(0,formats_locks/* whyUnchecked */.XQ)(path) && !(0,formats_locks/* mayBeRequirements */.Dq)(path));
    if (strangers.length > 0 || (own.length === 0 && paths.length > 0)) {
        check.add(`\`lockfiles\` matches what is no lock file of a known name: ${(0,wording/* listSome */.XT)(own.length > 0 ? strangers : paths, 5, String)}. A file must keep the name that its package manager gives it, such as package-lock.json.`);
    }
    return {
        paths: own,
        outside: new Set(absolute.keys()),
        readOutside: async (path) => (0,lookup/* orNull */.Xd)(await files.readSmall(absolute.get(path) ?? path, formats_locks/* MAX_LOCK_BYTES */.pe)),
        matches,
    };
}

// EXTERNAL MODULE: ./src/app/locate/index.ts + 10 modules
var locate = __webpack_require__(9880);
;// CONCATENATED MODULE: ./src/app/dependencies/place.ts



/** Gives each finding its line, and one from a lock file its chain from a direct dependency. */
async function placeFindings(tree, findings, dependencies) {
    const locator = (0,locate.createLocator)(tree);
    const sources = new Map(dependencies.map(({ component, named }) => [component, named]));
    const placements = new Map();
    const placed = [];
    for (const finding of findings) {
        const { entry, manifest = '' } = sources.get(finding.component) ?? {};
        if (entry)
            placed.push({ ...finding, ...(await (0,maps/* remember */.k)(placements, entry, () => placeEntry(entry))) });
        // One at a time: a hint goes by the package URL, which ranges share and some packages lack.
        else
            placed.push(...(await locator.locate([finding], { manifests: new Map([[finding.component?.purl ?? '', manifest]]) })));
    }
    return placed;
}
async function placeEntry({ file, locked, ecosystem }) {
    const { chain = [] } = (await file.trails()).get(locked) ?? {};
    const toComponent = ({ name, version, origin }) => ({
        ...{ name, version },
        purl: origin === 'registry' && name !== '' ? (0,model_purl/* formatPurl */.dd)((0,model_purl/* purlOf */.VA)(ecosystem, name, version)) : '',
    });
    return { location: await file.locate(locked), ...(chain.length > 0 && { chain: chain.map(toComponent) }) };
}

;// CONCATENATED MODULE: ./src/app/dependencies/whole.ts






/** Takes up all that the lock files hold: those named, or else those of the checkout. */
async function takeWhole(run, intake, named, scopeCounts) {
    const { tree, repository, forge, event, log } = run;
    const state = await tree.state();
    const commit = state ? state.commit : forge && event.commit;
    const disk = onDisk(tree, state, commit ? atCommit(repository, commit) : NOTHING);
    const prefix = state?.prefix ?? '';
    const listed = async () => {
        const own = [...(await tree.files()).map((path) => prefix + path), ...(state?.edited ?? [])];
        const hasCheckout = state !== null || own.some((path) => (0,formats_locks/* lockFormatOf */.Yp)(path) ?? (0,formats_locks/* whyUnchecked */.XQ)(path));
        const all = hasCheckout || !commit ? own : [...(await repository.listFiles(commit)).keys()];
        return [...new Set(all)].filter((path) => path.startsWith(prefix));
    };
    const paths = named?.paths ?? (await listed());
    const { files, unreadable, partial } = await loadLocks(named ? overlaid(named.outside, named.readOutside, disk) : disk, paths.filter((path) => (named ? !(0,formats_locks/* whyUnchecked */.XQ)(path) : (0,formats_locks/* lockFormatOf */.Yp)(path))), scopeCounts);
    refuseUnreadable(unreadable);
    if (files.length === 0) {
        const other = paths.find(formats_locks/* whyUnchecked */.XQ);
        throw new errors/* GateError */.ue(`There is no lock file to check.${other ? ` ${other} does not count, since ${(0,formats_locks/* whyUnchecked */.XQ)(other)}.` : ''}`, 'Check the repository out and commit its lock files, or set `lockfiles`, `sbom` or `purls`.');
    }
    log.info(describeRead(files.map(({ path }) => path)));
    intake.skipOtherKinds(paths);
    intake.skipPartial(partial);
    await skipOutdated(intake, files);
    await intake.addEntries((await Promise.all(files.map((file) => file.entries()))).flat());
}

// EXTERNAL MODULE: ./src/app/inputs.ts
var inputs = __webpack_require__(4734);
// EXTERNAL MODULE: ./src/app/item.ts
var app_item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/judge/aliases.ts
var aliases = __webpack_require__(6979);
// EXTERNAL MODULE: ./src/app/judge/policy.ts
var judge_policy = __webpack_require__(2177);
// EXTERNAL MODULE: ./src/app/result.ts
var result = __webpack_require__(8570);
;// CONCATENATED MODULE: ./src/app/commands/dependencies.ts




















/** Checks packages against the Community catalogue. */
async function checkDependencies(run) {
    const { options } = run;
    const sources = await readInputs(run);
    const policy = await (0,judge_policy/* loadPolicy */.t)(run, run.event, options, run.notes);
    const rules = policy.dependencies ?? own_rules/* NO_RULES */.Wd;
    const intake = await takePackages(run, sources, rules.development === 'malware');
    const filesNotChecked = intake.close(run.notes);
    const dependencies = (0,selection/* toDependencies */.lC)(intake.packages);
    const queries = (0,look_up/* queriesOf */.yF)(dependencies);
    const catalogue = await run.catalogue(sources.access);
    const fewer = options.sbom ? 'Check fewer with `baseline-sbom`' : 'Check fewer with `base` or `lockfiles`';
    if (queries.length > 0 || options.dryRun)
        await (0,look_up/* checkQuota */.LB)(catalogue, queries.length, run.notes, fewer);
    if (options.dryRun) {
        run.notes.notice(`Would look up ${(0,units/* plural */.LS)(queries.length, 'package')}.`);
        return (0,result/* endingOf */.z6)([], 'skipped');
    }
    run.log.info(`Looking up ${(0,units/* plural */.LS)(queries.length, 'package')} in the Community catalogue.`);
    const checked = await (0,look_up/* withPackagesKnown */.t1)(catalogue, await (0,look_up/* lookUp */.TE)(catalogue, dependencies), rules, run.log);
    const file = [...(options.lockfiles ?? []), ...(options.sbom ?? [])].join(', ');
    const item = (0,app_item/* newItem */.SZ)({ file, project: run.repositoryName ?? '', package: 'dependencies' }, {});
    const today = (0,dates/* dayOf */.kb)(run.clock.now());
    const terms = { ...judge/* ON_THEIR_OWN */.wx, breaches: (0,own_rules/* ownRules */.og)(rules, run.clock.now()) };
    const judged = await (0,app_item/* advance */.np)(item, async (_, notes) => {
        const { reported, gaps } = await (0,look_up/* withReports */.UX)(catalogue, checked, policy.failOn, notes, { rules });
        const { usedWaivers, ...shown } = await (0,aliases/* judgeWithAliases */.K)(run.forge, policy, (each) => (0,judge/* judgeDependencies */.nj)(reported, gaps, each, today, terms));
        // A waiver that matches nothing here may be meant for scans, or for a package that this change does not add.
        const used = policy.waivers.filter((waiver) => usedWaivers.has(waiver));
        run.notes.all.push(...(0,waiver_notes/* waiverNotes */.A)(used, null, today));
        const findings = await placeFindings(run.tree, shown.findings, dependencies);
        const counts = shown.dependencies && { ...shown.dependencies, ...(filesNotChecked > 0 && { filesNotChecked }) };
        return { usedWaivers, shown: { ...shown, findings, dependencies: counts } };
    });
    const record = (0,gate_record/* recordPolicy */.E)(policy, judged.state ? [judged.state.usedWaivers] : [], today);
    return { ...(0,result/* endingOf */.z6)([judged]), policy: { ...record, ...(policy.dependencies && { dependencies: rules }) } };
}
async function takePackages(run, { named, inSbom, inBaseline }, scopeCounts) {
    const { options, event } = run;
    const intake = new Intake();
    if (named || !(options.purls || options.sbom)) {
        // The push that makes a branch has zeros for the commit before it.
        const base = /^0{40,64}$/.test(options.base ?? '') ? undefined : (options.base ?? baseOf(event));
        await (base === undefined
            ? takeWhole(run, intake, named, scopeCounts)
            : takeChange(run, intake, base, named, scopeCounts));
    }
    for (const purl of options.purls ?? [])
        intake.packages.push({ purl, name: '', version: '' });
    for (const each of (0,selection/* withoutBaseline */.m4)(inSbom, inBaseline, scopeCounts))
        intake.packages.push(each);
    return intake;
}
function baseOf({ base }) {
    return base ? base.sha || (base.branch ?? '') : undefined;
}
async function readInputs(run) {
    const { options } = run;
    const check = new inputs/* InputCheck */.p(run);
    const access = (0,look_up/* readAccess */.zS)(run, check);
    if (options.base && (options.purls || options.sbom) && !options.lockfiles)
        check.add('`base` compares lock files. With `sbom` or `purls`, set `lockfiles` too, or use `baseline-sbom`.');
    const named = options.lockfiles ? await findNamedLocks(run, check, options.lockfiles) : null;
    const sboms = await check.files('sbom', options.sbom);
    const baselines = await check.counterparts('baseline-sbom', options.baselineSbom, ['sbom', sboms]);
    const inSbom = await readSboms(run, check, 'sbom', sboms);
    const inBaseline = await readSboms(run, check, 'baseline-sbom', baselines);
    check.finish();
    if (access === null)
        throw new Error('The inputs passed their check without a credential');
    return { access, named, inSbom, inBaseline };
}
async function readSboms(run, check, input, files) {
    const lists = [];
    for (const { path, shownAs } of files) {
        try {
            lists.push(await readSbom(run.files.read(path, 'parsing'), shownAs));
            if (input === 'sbom' && lists.at(-1)?.length === 0)
                run.notes.warn(`${shownAs} lists no packages.`);
        }
        catch (error) {
            check.add(`\`${input}\`: ${(0,errors/* survivable */.K1)(error)}`);
        }
    }
    return lists.flat();
}


/***/ }),

/***/ 4009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FV: () => (/* binding */ lacksEntry),
/* harmony export */   IL: () => (/* binding */ jsonValue),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   Qm: () => (/* binding */ malformed),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   e9: () => (/* binding */ shaped),
/* harmony export */   f2: () => (/* binding */ unknownLine),
/* harmony export */   lN: () => (/* binding */ Flag),
/* harmony export */   pA: () => (/* binding */ versionFlaw),
/* harmony export */   qG: () => (/* binding */ cutOff),
/* harmony export */   z: () => (/* binding */ Ranges)
/* harmony export */ });
/* harmony import */ var valibot__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7934);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);


// What the readers of lock files share.
const MAX_QUOTED_LENGTH = 80;
const Flag = valibot__WEBPACK_IMPORTED_MODULE_1__/* .nullish */ .cl6(valibot__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), false);
function isTable(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
/** A mapping as its entries. The library's own `record` drops keys such as `constructor`, which are names of packages. */
function entriesOf(value) {
    return valibot__WEBPACK_IMPORTED_MODULE_1__/* .pipe */ .FsL(valibot__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM(valibot__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(), null), 
    // YAML has an empty text where a key has nothing below it.
    valibot__WEBPACK_IMPORTED_MODULE_1__/* .transform */ .pdi((given) => (given === null || given === '' ? [] : isTable(given) ? Object.entries(given) : undefined)), valibot__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(valibot__WEBPACK_IMPORTED_MODULE_1__/* .tuple */ .PVZ([valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), value])));
}
/** Names with their ranges. */
const Ranges = entriesOf(valibot__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
function shaped(schema, value) {
    if (!isTable(value))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('it has no keys at its top');
    const parsed = valibot__WEBPACK_IMPORTED_MODULE_1__/* .safeParse */ .xLC(schema, value, { abortEarly: true });
    if (parsed.success)
        return parsed.output;
    const path = parsed.issues[0].path ?? [];
    // An entry is an index, and then a pair of its key and its value.
    const keys = path.flatMap(({ key, input }) => typeof key === 'string' ? key : key === 1 && Array.isArray(input) && typeof input[0] === 'string' ? input[0] : []);
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`${quoted(keys.join(' > '))} is missing or has the wrong form`);
}
/** A key can be an address with a credential in it. */
function quoted(text) {
    const harmless = text.replace(/\/\/.*/s, '//…').replaceAll('`', "'");
    return `\`${harmless.length > MAX_QUOTED_LENGTH ? `${harmless.slice(0, MAX_QUOTED_LENGTH)}…` : harmless}\``;
}
function versionFlaw(version, known) {
    if (typeof version !== 'string' && typeof version !== 'number')
        return 'it does not state the version of its format';
    return known.test(`${version}`) ? undefined : `its format has the version ${quoted(`${version}`)}, which is not known`;
}
function cutOff(what) {
    return `it lacks ${what}, so it may be cut off`;
}
function lacksEntry(name) {
    return name === undefined ? undefined : cutOff(`an entry for ${quoted(name)}`);
}
function unknownLine(index) {
    return `line ${index + 1} is not in its format`;
}
/** The libraries quote the text, which can hold a credential. */
function malformed(syntax, line) {
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`it is not valid ${syntax}${line === undefined ? '' : ` at line ${line}`}`);
}
function jsonValue(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        throw malformed('JSON');
    }
}


/***/ })

};
;