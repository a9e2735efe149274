export const id = 9880;
export const ids = [9880];
export const modules = {

/***/ 9880:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createLocator: () => (/* binding */ createLocator)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var model_finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/report.ts
var report = __webpack_require__(7095);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
;// CONCATENATED MODULE: ./src/core/placement/properties.ts
/** Words of a property's name that name no package. */
const GENERIC = /^(?:versions?|ver|bom|dep|lib|java|)$/;
/** Whether a property is named after a package, as `log4j2.version` is after `org.apache.logging.log4j:log4j-core`. */
function isNamedAfter({ name }, coordinates) {
    const text = coordinates.toLowerCase();
    const words = name
        .replace(/(?<=[a-z])(?=[A-Z])/g, '.')
        .toLowerCase()
        .split(/[^a-z\d]/)
        .filter((word) => !GENERIC.test(word));
    return words.length > 0 && words.every((word) => text.includes(word.replace(/(?<=\w{3})\d$/, '')));
}

// EXTERNAL MODULE: ./src/core/placement/ranking.ts
var ranking = __webpack_require__(4885);
// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/placement/requirement.ts
var placement_requirement = __webpack_require__(6412);
;// CONCATENATED MODULE: ./src/core/placement/declaration-match.ts






/** Each declaration is weighed against this many versions of its package at most, which keeps the work linear. */
const MAX_VERSIONS = 100;
/** Weighs all declarations of one package against one of its versions. */
function weighDeclarations(ecosystem, declarations, version) {
    const locksAbove = nearestAbove(declarations.filter(({ role }) => role === 'locked'));
    const constraints = declarations.filter(({ role }) => role === 'constraint');
    const constraintsAbove = nearestAbove(constraints);
    const constraintsIn = (0,maps/* groupBy */.$)(constraints, ({ file }) => file);
    const fits = new Map();
    const fitFor = (requirement, candidate) => (0,maps/* remember */.k)(fits, `${requirement}\n${candidate}`, () => (0,placement_requirement/* fitOf */.Zo)(ecosystem, requirement, candidate));
    function constraintsOn({ file, requirement, inheritance }) {
        if (requirement)
            return [];
        if (!inheritance)
            return constraintsAbove(file);
        const setVersions = (each) => constraintsIn
            .get(each)
            ?.slice(0, MAX_VERSIONS)
            .filter((constraint) => constraint.requirement) ?? [];
        return inheritance.files.map(setVersions).find(({ length }) => length > 0) ?? [];
    }
    function weigh({ role, requirement }, inherited, locks) {
        if (!version)
            return 'unknown';
        if (role === 'locked')
            return (0,placement_requirement/* isSameVersion */.p)(requirement, version) ? 'exact' : 'excluded';
        // The line that sets the version is the one to edit, so one that inherits it never fits better than `unknown`.
        if (inherited.length > 0) {
            return inherited.every((from) => fitFor(from.requirement, version) === 'excluded') ? 'excluded' : 'unknown';
        }
        const resolved = locks.filter((lock) => fitFor(requirement, lock.requirement) !== 'excluded' && (lock.requests?.includes(requirement) ?? true));
        if (resolved.length === 0)
            return fitFor(requirement, version);
        return resolved.some((lock) => (0,placement_requirement/* isSameVersion */.p)(lock.requirement, version)) ? 'exact' : 'excluded';
    }
    return declarations.map((declaration) => {
        const [locks, inherited] = [locksAbove(declaration.file), constraintsOn(declaration)];
        const setBy = declaration.requirement || inherited.length > 0 ? undefined : outsideSourceOf(declaration, version);
        return { ...declaration, locks, setBy, fit: weigh(declaration, inherited, locks) };
    });
}
/**
 * The property that overrides a parent's version. Else the only parent or BOM that can have set the version, or the only
 * one that the package was released with.
 */
function outsideSourceOf({ name, inheritance }, version) {
    if (!inheritance)
        return undefined;
    const { outside } = inheritance;
    const key = (0,model_purl/* packageKey */.MO)((0,model_purl/* purlOf */.VA)('maven', name));
    const released = outside.filter((each) => isReleasedWith(each, key, version));
    // A property has no effect on an imported BOM.
    const mayBeOverridden = version !== '' && outside.some(({ role }) => role === 'parent');
    const properties = mayBeOverridden ? inheritance.propertiesWith(version) : [];
    const overrides = properties.filter((property) => isNamedAfter(property, name));
    // The parent is not read, so a property of any name may be the one that it uses.
    const isInDoubt = outside.length > 1 || properties.length > 0;
    const [only, rival] = overrides.length > 0 ? overrides : isInDoubt ? released : outside;
    return rival ? undefined : only;
}
/** Whether a package has the version of a parent or BOM, and is in its group or one below. */
function isReleasedWith({ name, requirement }, key, version) {
    const group = `maven/${name.slice(0, name.indexOf(':')).toLowerCase()}`;
    return version !== '' && version === requirement && (key.startsWith(`${group}/`) || key.startsWith(`${group}.`));
}
/** The declaration that best explains the package in this artifact. Never one in a test fixture. */
function likeliestCause(causes, artifactFile) {
    return (0,ranking/* lowestRanked */.I)(causes, (cause) => {
        const standing = (0,repo_path/* standingOf */.YP)(cause.file, artifactFile);
        if (cause.fit === 'excluded' || standing === repo_path/* STANDING */.Hn.fixture)
            return null;
        return [
            standing,
            Number(cause.fit === 'unknown'),
            -(0,repo_path/* nearness */._I)(cause.file, artifactFile),
            Number(!(0,repo_path/* isNamedAfterFolder */.CI)(artifactFile, (0,repo_path/* folderOf */.yS)(cause.file))),
            ...preferenceOf(cause),
            Number(!(0,repo_path/* isInSourceFolder */.zQ)(cause.file)),
        ];
    })[0];
}
/** Whether it stands in a test or an example, or is for development and shares only the package's name. */
function isDoubtful({ file, role, fit }, artifactFile) {
    return (0,repo_path/* standingOf */.YP)(file, artifactFile) !== repo_path/* STANDING */.Hn.product || (role === 'development' && fit === 'unknown');
}
/** The place for a package that GitHub found in `named`: there, or in a manifest that this lock file settles. */
function locationInNamedFile(causes, named) {
    const [best] = (0,ranking/* lowestRanked */.I)(causes, (cause) => {
        const isExcluded = cause.fit === 'excluded';
        if (cause.file === named) {
            // GitHub's word outweighs our reading of a range, but a lock file's entry for another version is another entry.
            return isExcluded && cause.role === 'locked' ? null : [Number(isExcluded), ...preferenceOf(cause)];
        }
        const isSettledByNamed = cause.role !== 'locked' && cause.locks.some(({ file }) => file === named);
        return isSettledByNamed && !isExcluded ? [0, ...preferenceOf(cause)] : null;
    });
    return { file: best?.file ?? named, line: best?.line ?? null };
}
function preferenceOf({ file, role, fit }) {
    return [
        Number(role === 'locked'),
        Number(role === 'development'),
        placement_requirement/* FITS */.pu.indexOf(fit),
        (0,repo_path/* foldersAbove */.Zv)(file).length,
        Number(role === 'constraint'),
    ];
}
/** Looks up those of the declarations that stand in the nearest folder above a file. */
function nearestAbove(declarations) {
    const distinct = new Map(declarations.map((each) => [JSON.stringify([each.file, each.requirement, each.requests]), each]));
    const byFolder = (0,maps/* groupBy */.$)(distinct.values(), ({ file }) => (0,repo_path/* folderOf */.yS)(file));
    for (const group of byFolder.values())
        group.splice(MAX_VERSIONS);
    return (file) => {
        for (const folder of byFolder.size > 0 ? (0,repo_path/* foldersAbove */.Zv)(file) : []) {
            const found = byFolder.get(folder);
            if (found)
                return found;
        }
        return [];
    };
}

// EXTERNAL MODULE: ./src/core/placement/installed-package.ts
var installed_package = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/core/placement/manifest.ts
var placement_manifest = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/placement/chains.ts
var placement_chains = __webpack_require__(9298);
;// CONCATENATED MODULE: ./src/core/placement/package-match.ts








/** A line that only sets a package's version loses to a dependency whose chain is up to this much longer. */
const COST_OF_CONSTRAINT = 2;
/** Finds the line of a manifest that answers for a finding's package in one artifact. */
function createPackageMatcher(indexes, graph, artifactFile) {
    const root = (0,model_purl/* parsePurl */.$l)(graph.root?.purl ?? '');
    const rootKey = root ? (0,model_purl/* packageKey */.MO)(root) : '';
    const poms = indexes.get('maven')?.projects.behind(artifactFile, rootKey);
    // A saved report has no path, and a copied artifact lies far from its module.
    const [origin = artifactFile] = poms ?? [];
    const causes = new Map();
    let chains;
    const indexAt = (key) => indexes.get((0,placement_manifest/* typeOfKey */.Jh)(key));
    const isOwn = (key) => key === rootKey || indexAt(key)?.projects.has(key) === true;
    const hasSay = (key, { file }) => !poms || (0,placement_manifest/* typeOfKey */.Jh)(key) !== 'maven' || poms.has(file);
    const copyOf = ({ key, version }) => graph.packages.get(key)?.find((copy) => copy.version === version);
    /** The declarations that can mean this version, and not just as well another one that the artifact has. */
    function causesOf({ key, version }) {
        const [ecosystem, declarations] = [(0,placement_manifest/* ecosystemOf */.Mg)((0,placement_manifest/* typeOfKey */.Jh)(key)), indexAt(key)?.declarations.get(key)];
        if (!ecosystem || !declarations)
            return [];
        return (0,maps/* remember */.k)(causes, `${key}@${version}`, () => {
            const copy = copyOf({ key, version });
            const rivals = (version ? (graph.packages.get(key) ?? []) : []).filter((other) => other !== copy && other.version !== '' && other.depth <= (copy?.depth ?? Infinity));
            const isDisputed = ({ fit, requirement }) => fit !== 'exact' && rivals.some((rival) => (0,placement_requirement/* fitOf */.Zo)(ecosystem, requirement, rival.version) !== 'excluded');
            return weighDeclarations(ecosystem, declarations, version).filter((cause) => cause.fit !== 'excluded' && hasSay(key, cause) && !(copy && cause.isForTests) && !isDisputed(cause));
        });
    }
    /** The parent or BOM that the package was released with, for one that no line names. */
    function releaseOf({ key, version }) {
        const sources = (indexAt(key)?.releases.get(version) ?? [])
            .filter((source) => isReleasedWith(source, key, version) && hasSay(key, source))
            .map((source) => ({ ...source, fit: 'exact', locks: [] }));
        const best = likeliestCause(sources, origin);
        return best && !isDoubtful(best, origin) ? best : undefined;
    }
    function headOf(shipped) {
        // What the repository's own packages ask for has lines of its own.
        if (isOwn(shipped.key))
            return undefined;
        const sure = causesOf(shipped).filter((cause) => !isDoubtful(cause, origin));
        const line = likeliestCause(sure, origin) ?? releaseOf(shipped);
        if (!line)
            return undefined;
        const isDirect = sure.some(({ role }) => role === 'dependency');
        const closeness = sure.reduce((most, { file }) => Math.max(most, (0,repo_path/* nearness */._I)(file, origin)), 0);
        const excluded = new Set(sure.flatMap(({ excludes = [] }) => excludes.map((name) => name.toLowerCase())));
        return {
            line,
            isDirect,
            rank: [Number(line.role === 'locked'), Number(line.role === 'development'), -closeness],
            cost: isDirect ? 0 : COST_OF_CONSTRAINT,
            excludes: (key) => excluded.size > 0 && isAmong(excluded, key),
        };
    }
    /** The graph leads to a copy. A version without one is there because of the packages that declare it. */
    function chainTo(wanted, via) {
        chains ??= (0,placement_chains/* traceChains */.EN)([...graph.packages.values()].flat(), headOf);
        const copy = wanted && copyOf(wanted);
        if (copy)
            return chains.above(copy);
        let best;
        for (const component of via) {
            const declarer = identify(component, '');
            if (!declarer)
                continue;
            const shipped = copyOf(declarer);
            const chain = shipped
                ? chains.through(shipped)
                : (0,placement_chains/* chainFrom */.aP)(headOf(declarer), { ...declarer, component, depth: 0, doubt: 1, dependencies: [] });
            if (chain && (0,placement_chains/* isBetter */.LK)(chain, best))
                best = chain;
        }
        return best;
    }
    function isDeclaredByOthersOnly({ declaredOnly, files, via }) {
        if (!declaredOnly || via.length === 0 || files.some(({ path }) => path === ''))
            return false;
        return !via.some((component) => isOwn(identify(component, '')?.key ?? '/'));
    }
    return (finding, component) => {
        const wanted = identify(component, finding.path);
        const isOthers = isDeclaredByOthersOnly(finding);
        // A line that gives no version says nothing about a version that only another package asks for.
        const named = (wanted ? causesOf(wanted) : []).filter(({ fit }) => !isOthers || fit !== 'unknown');
        const own = likeliestCause(named, origin);
        const isSure = own && !isDoubtful(own, origin) && (!isOthers || own.role === 'dependency');
        if (own && isSure)
            return own.setBy ? inherited(own.setBy, finding) : at(own);
        const chain = chainTo(wanted, finding.via);
        const release = wanted && !finding.declaredOnly ? releaseOf(wanted) : undefined;
        const start = chain && (chain.head.line.setBy ?? chain.head.line);
        if (release && (!start || (start.file === release.file && start.line === release.line)))
            return inherited(release, finding);
        if (chain)
            return { ...at(chain.head.line), chain: (0,placement_chains/* packagesOf */.DT)(chain).map((each) => each.component) };
        return own ? at(own) : null;
    };
}
function identify(component, path) {
    const purl = (0,installed_package/* packageOf */.w)(component, path);
    return purl && { key: (0,model_purl/* packageKey */.MO)(purl), version: purl.version };
}
function at({ file, line }) {
    return { location: { file, line } };
}
/** The line does not name the package, so the advice says what it has to do with it. */
function inherited(source, { advice }) {
    if (source.role === 'property')
        return { ...at(source), advice: `${advice} A property of your POM has its version: raise that.` };
    const kind = source.role === 'bom' ? 'BOM' : 'parent POM';
    return { ...at(source), advice: `${advice} Its version comes from the ${kind}: raise that, or override the version.` };
}
/** Exclusions are `group:artifact`, with `*` for either. */
function isAmong(exclusions, key) {
    const [, group, artifact] = key.split('/');
    if (artifact === undefined)
        return [...exclusions].some((name) => /:\*$/.test(name) || name.endsWith(`:${(0,repo_path/* nameOf */.Vb)(key)}`));
    return [`${group}:${artifact}`, `${group}:*`, `*:${artifact}`, '*:*'].some((name) => exclusions.has(name));
}

// EXTERNAL MODULE: ./src/formats/manifests/index.ts + 11 modules
var manifests = __webpack_require__(1012);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/core/placement/file-index.ts


function indexFiles(all) {
    const files = new Set(all);
    // Each group is split by its next segment only when a path leads into it.
    const splits = new Map();
    let folders;
    let byExtension;
    return {
        all,
        has: (file) => files.has(file),
        hasFolder: (folder) => (folders ??= foldersOf(all)).has(folder),
        sharingEnd(segments) {
            const groups = [];
            for (const segment of segments.toReversed()) {
                const group = groups.at(-1) ?? all;
                const split = (0,maps/* remember */.k)(splits, group, () => (0,maps/* groupBy */.$)(group, (file) => segmentFromEnd(file, groups.length)));
                const narrower = split.get(segment);
                if (!narrower)
                    break;
                groups.push(narrower);
            }
            return groups;
        },
        sharingExtension: (name) => (byExtension ??= (0,maps/* groupBy */.$)(all, extensionOf)).get(extensionOf(name)) ?? [],
    };
}
function segmentFromEnd(file, count) {
    return count === 0 ? (0,repo_path/* nameOf */.Vb)(file) : (file.split('/').at(-1 - count) ?? '');
}
function extensionOf(path) {
    const name = (0,repo_path/* nameOf */.Vb)(path);
    return name.includes('.') ? name.slice(name.lastIndexOf('.')) : '';
}
function foldersOf(files) {
    const folders = new Set();
    for (const file of files)
        for (const folder of (0,repo_path/* foldersAbove */.Zv)(file))
            folders.add(folder);
    return folders;
}

;// CONCATENATED MODULE: ./src/core/placement/wrappers.ts

const VENDOR_FOLDER = /^(node_modules|bower_components|(site|dist)-packages|vendor|gems|third[-_]?party|webjars)$/i;
const LIBRARY_ARCHIVE = /\.(jar|aar|whl|egg|gem|nupkg|crate)$/i;
const ARCHIVE = /\.(zip|tar|tgz|gz|bz2|xz|zst|7z|war|ear|asar)$/i;
const VERSIONED = /[-_@]v?\d+\.\d/;
const TOP_FOLDER = /^(package|extension|app|%\w+%)$/i;
/** Whether these leading segments of a path in the artifact were all added by packing. */
function isWrapper(segments, artifactFile) {
    if (isClassFolder(segments, segments.length - 2))
        return true;
    const [top, ...deeper] = segments.slice(countUnpacked(segments));
    if (top === undefined)
        return true;
    const isNamedAfterArtifact = (0,repo_path/* nameOf */.Vb)(artifactFile).startsWith(top) && /[-_.]/.test((0,repo_path/* nameOf */.Vb)(artifactFile)[top.length] ?? '');
    return deeper.length === 0 && (TOP_FOLDER.test(top) || VERSIONED.test(top) || isNamedAfterArtifact);
}
/** Whether these leading segments of a path in the artifact lead into somebody else's code. */
function isForeign(segments) {
    const versionedFolders = segments.filter((segment) => VERSIONED.test(segment) && !isArchive(segment));
    return (versionedFolders.length > 1 ||
        segments.some((segment, at) => VENDOR_FOLDER.test(segment) || (LIBRARY_ARCHIVE.test(segment) && !isClassFolder(segments, at + 1))));
}
/** `core` for `core-1.2.jar`, which the repository's module `core` may have built. */
function moduleOf(segment) {
    return LIBRARY_ARCHIVE.test(segment) ? (segment.replace(LIBRARY_ARCHIVE, '').split(VERSIONED)[0] ?? null) : null;
}
function isArchive(segment) {
    return ARCHIVE.test(segment) || LIBRARY_ARCHIVE.test(segment);
}
/** Where a Java application keeps its own files. */
function isClassFolder(segments, at) {
    return /^(WEB|BOOT)-INF$/.test(segments[at] ?? '') && segments[at + 1] === 'classes';
}
/** Counts the leading archives, and the `unpacked_files/0` that the service invents for a nameless one. */
function countUnpacked(segments) {
    const firstOther = segments.findIndex((segment, at) => !ARCHIVE.test(segment) && segment !== 'unpacked_files' && segments[at - 1] !== 'unpacked_files');
    return firstOther < 0 ? segments.length : firstOther;
}

;// CONCATENATED MODULE: ./src/core/placement/file-match.ts



/** Folders of a project whose content a build copies to the top of the artifact. */
const SOURCE_ROOTS = ['src/main/resources', 'src/main/webapp', 'src', 'public'];
/** Files that unrelated projects have in common, byte for byte. */
const BOILERPLATE = /^(licen[cs]e|copying|notice)\b/i;
/** More files than this with the same end of path are not told apart. */
const MAX_NAMESAKES = 50;
/** How many files one artifact may have hashed on the chance that they were moved or renamed. */
const MAX_GUESSES = 2000;
function createFileMatcher(index, artifactFile) {
    const projects = (0,repo_path/* foldersAbove */.Zv)(artifactFile);
    const roots = projects
        .flatMap((project) => [project, ...SOURCE_ROOTS.map((root) => join(project, root))])
        .filter((root) => index.hasFolder(root));
    function candidates(path) {
        const segments = (0,repo_path/* segmentsOf */.OD)(path);
        const groups = index.sharingEnd(segments);
        const closest = groups.at(-1) ?? [];
        const underRoots = groups.flatMap((_, at) => roots.map((root) => join(root, segments.slice(-1 - at).join('/'))));
        const found = [...(closest.length <= MAX_NAMESAKES ? closest : []), ...underRoots.filter((file) => index.has(file))];
        return [...new Set(found)].filter((file) => file !== artifactFile);
    }
    function guesses(paths) {
        const groups = new Set();
        for (const segments of paths.map(repo_path/* segmentsOf */.OD)) {
            for (const group of index.sharingEnd(segments))
                groups.add(group);
            groups.add(index.sharingExtension(segments.at(-1) ?? '')).add(index.all);
        }
        const chosen = new Set();
        for (const group of [...groups].sort((a, b) => a.length - b.length)) {
            const added = group.length > MAX_GUESSES ? null : group.filter((file) => !chosen.has(file));
            if (!added || chosen.size + added.length > MAX_GUESSES)
                break;
            for (const file of added)
                chosen.add(file);
        }
        chosen.delete(artifactFile);
        return [...chosen];
    }
    function byContent(path, identical) {
        const segments = (0,repo_path/* segmentsOf */.OD)(path);
        const [best] = (0,ranking/* lowestRanked */.I)(identical, (file) => {
            const { shared, packed } = align(segments, file);
            if (BOILERPLATE.test((0,repo_path/* nameOf */.Vb)(file)) && isForeign(packed))
                return null;
            return [-shared, (0,repo_path/* standingOf */.YP)(file, artifactFile), -(0,repo_path/* nearness */._I)(file, artifactFile), file.length];
        });
        return best ?? null;
    }
    function rankByPath(segments, file) {
        const { shared, packed, folders } = align(segments, file);
        const module = moduleOf(packed.at(-1) ?? '');
        const isOwnModule = module !== null && folders.includes(module);
        if (isForeign(isOwnModule ? packed.slice(0, -1) : packed))
            return null;
        const folder = folders.join('/');
        const sourceRoot = SOURCE_ROOTS.find((root) => `/${folder}`.endsWith(`/${root}`));
        const project = sourceRoot ? folder.slice(0, -sourceRoot.length - 1) : folder;
        const distance = projects.indexOf(project);
        // Each side is explained when what stands before the shared end is known to be dropped or added by packing.
        const explained = [isOwnModule || isWrapper(packed, artifactFile), distance >= 0 || sourceRoot !== undefined];
        const isShown = shared > 1 ? explained.includes(true) : !explained.includes(false);
        if (!isShown || (0,repo_path/* standingOf */.YP)(`${folder}/`, artifactFile) !== repo_path/* STANDING */.Hn.product)
            return null;
        return [-shared, distance < 0 ? projects.length : distance, Number(sourceRoot !== undefined)];
    }
    function byPath(path) {
        const segments = (0,repo_path/* segmentsOf */.OD)(path);
        const [best, rival] = (0,ranking/* lowestRanked */.I)(candidates(path), (file) => rankByPath(segments, file));
        return rival ? null : (best ?? null);
    }
    return { candidates, guesses, byContent, byPath };
}
/** Counts the segments that both paths end in, and gives what stands before them in each. */
function align(segments, file) {
    const packed = [...segments];
    const folders = file.split('/');
    while (packed.length > 0 && packed.at(-1) === folders.at(-1)) {
        packed.pop();
        folders.pop();
    }
    return { shared: segments.length - packed.length, packed, folders };
}
function join(folder, path) {
    return folder ? `${folder}/${path}` : path;
}

;// CONCATENATED MODULE: ./src/app/locate/files.ts




/** A file that is hashed on a guess may be this large. */
const MAX_GUESSED_BYTES = 4 * 1024 * 1024;
/** All empty files are alike, so their hash shows nothing. */
const EMPTY = sha256Of(new Uint8Array());
/** Bounds the choice among copies, such as one licence in every package of a monorepo. */
const MAX_COPIES = 50;
function createFileLocator(tree, limit) {
    let index;
    const hashes = new Map();
    const guessedHashes = new Map();
    const hash = (file) => (0,maps/* remember */.k)(hashes, file, () => limit(() => tree.sha256(file)));
    const hashIfSmall = (file) => hashes.get(file) ??
        (0,maps/* remember */.k)(guessedHashes, file, () => limit(async () => {
            const bytes = await tree.read(file, MAX_GUESSED_BYTES);
            return bytes && sha256Of(bytes);
        }));
    return async (files, artifactFile) => {
        const matcher = createFileMatcher(await (index ??= tree.files().then(indexFiles)), artifactFile);
        const hashOf = new Map();
        const copies = new Map();
        const candidates = new Map();
        const candidatesOf = (path) => (0,maps/* remember */.k)(candidates, path, () => matcher.candidates(path));
        async function learn(sources, how) {
            const unknown = [...new Set(sources)].filter((source) => !hashOf.has(source));
            const found = await Promise.all(unknown.map(how));
            unknown.forEach((source, at) => {
                const sha256 = found[at] ?? null;
                hashOf.set(source, sha256);
                const same = (0,maps/* remember */.k)(copies, sha256, () => []);
                if (same.length < MAX_COPIES)
                    same.push(source);
            });
        }
        const hashed = files.filter((file) => tellingHash(file));
        await learn(hashed.flatMap(({ path }) => candidatesOf(path)), hash);
        const unexplained = hashed.filter((file) => !copies.has(tellingHash(file)));
        await learn(matcher.guesses(unexplained.map(({ path }) => path)), hashIfSmall);
        return {
            byContent(file) {
                const sha256 = tellingHash(file);
                if (!sha256)
                    return null;
                const likely = candidatesOf(file.path).filter((source) => hashOf.get(source) === sha256);
                return matcher.byContent(file.path, likely.length > 0 ? likely : (copies.get(sha256) ?? []));
            },
            byPath: ({ path }) => matcher.byPath(path),
        };
    };
}
function tellingHash({ sha256 }) {
    const hash = sha256?.toLowerCase();
    return hash && hash !== EMPTY ? hash : null;
}
function sha256Of(bytes) {
    return (0,external_node_crypto_.createHash)('sha256').update(bytes).digest('hex');
}

;// CONCATENATED MODULE: ./src/core/placement/projects.ts





/** Also ends the search where parents or BOMs form a ring. */
const MAX_INHERITED_FILES = 32;
/** Of more projects with one name, the rest are not looked at. */
const projects_MAX_NAMESAKES = 50;
/** Gives a POM and its ancestors in the repository, the nearest first. */
function lineages(manifests) {
    const find = finderAmong(manifests);
    return (file) => {
        const lineage = new Set([file]);
        for (const each of lineage) {
            const parent = manifests.get(each)?.declarations.find(({ role }) => role === 'parent');
            const found = parent && find(parent, each);
            if (found && lineage.size < MAX_INHERITED_FILES)
                lineage.add(found);
        }
        return [...lineage];
    };
}
/** The manifests have their variables filled in. */
function indexProjects(ecosystem, manifests, lineageOf) {
    const find = finderAmong(manifests);
    const keyOf = (name) => (0,model_purl/* packageKey */.MO)((0,model_purl/* purlOf */.VA)(ecosystem, name));
    const own = [...manifests].filter(([file, { project }]) => project && (0,repo_path/* standingOf */.YP)(file, '') !== repo_path/* STANDING */.Hn.fixture);
    const byKey = (0,maps/* groupBy */.$)(own, ([, { project }]) => keyOf(project?.name ?? ''));
    const sources = new Map();
    const sourcesIn = (file) => (manifests.get(file)?.declarations ?? []).filter(placement_manifest/* isVersionSource */.OT).map((source) => ({ ...source, file }));
    const properties = new Map();
    const propertiesIn = (file) => (0,maps/* remember */.k)(properties, file, () => {
        const all = manifests.get(file)?.properties ?? [];
        return { names: new Set(all.map(({ name }) => name)), byValue: (0,maps/* groupBy */.$)(all, ({ requirement }) => requirement) };
    });
    function inheritanceOf(file) {
        if (!manifests.get(file)?.project?.packaging)
            return undefined;
        const files = new Set(lineageOf(file));
        const outside = [];
        for (const each of files) {
            for (const source of (0,maps/* remember */.k)(sources, each, () => sourcesIn(each))) {
                // The lineage has a parent that is in the repository.
                if (source.role === 'parent' && lineageOf(each).length > 1)
                    continue;
                const found = find(source, each);
                if (!found)
                    outside.push(source);
                else if (files.size < MAX_INHERITED_FILES)
                    for (const ancestor of lineageOf(found))
                        files.add(ancestor);
            }
        }
        return { files: [...files], outside, propertiesWith: (value) => propertiesWith(file, value) };
    }
    function propertiesWith(file, value) {
        const lineage = lineageOf(file).map((each) => ({ file: each, ...propertiesIn(each) }));
        return lineage.flatMap(({ file, byValue }, at) => (byValue.get(value)?.slice(0, projects_MAX_NAMESAKES) ?? [])
            .filter(({ name }) => !lineage.slice(0, at).some(({ names }) => names.has(name)))
            .map((property) => ({ ...property, file })));
    }
    function builderOf(artifactFile, artifactKey) {
        const target = (0,repo_path/* foldersAbove */.Zv)(artifactFile).find((folder) => (0,repo_path/* nameOf */.Vb)(folder) === 'target');
        const beside = target === undefined ? '' : `${(0,repo_path/* folderOf */.yS)(target)}/pom.xml`.replace(/^\//, '');
        const [only, rival] = byKey.get(artifactKey) ?? [];
        const file = manifests.has(beside) ? beside : rival ? undefined : only?.[0];
        // An assembly may collect files from any module.
        return (manifests.get(file ?? '')?.project?.packaging ?? 'pom') === 'pom' ? undefined : file;
    }
    function behind(artifactFile, artifactKey) {
        const builder = builderOf(artifactFile, artifactKey);
        if (builder === undefined)
            return null;
        const files = new Set([builder]);
        for (const file of files) {
            for (const inherited of inheritanceOf(file)?.files ?? [])
                files.add(inherited);
            for (const { name, role, isForTests } of manifests.get(file)?.declarations ?? []) {
                const isPacked = (role === 'dependency' || role === 'development') && !isForTests;
                const module = isPacked && find({ name, requirement: '' }, file);
                if (module)
                    files.add(module);
            }
        }
        return files;
    }
    return { has: (key) => byKey.has(key), inheritanceOf, behind };
}
/** Finds the nearest project with these coordinates. Another version of it comes from a registry. */
function finderAmong(manifests) {
    const byName = (0,maps/* groupBy */.$)(manifests.keys(), (file) => manifests.get(file)?.project?.name);
    const isStated = (version) => /^[\w.-]+$/.test(version);
    return ({ name, requirement }, from) => (0,ranking/* lowestRanked */.I)(byName.get(name)?.slice(0, projects_MAX_NAMESAKES) ?? [], (file) => {
        const version = manifests.get(file)?.project?.version ?? '';
        const isOther = file === from || (isStated(version) && isStated(requirement) && version !== requirement);
        return isOther || (0,repo_path/* standingOf */.YP)(file, from) === repo_path/* STANDING */.Hn.fixture ? null : [-(0,repo_path/* nearness */._I)(file, from)];
    })[0];
}

;// CONCATENATED MODULE: ./src/core/placement/declaration-index.ts






/** These two stop variables that refer to each other from growing without end. */
const MAX_EXPANSIONS = 8;
const MAX_EXPANDED_LENGTH = 256;
/** Indexes one ecosystem's manifests, with their variables filled in. */
function indexDeclarations(ecosystem, written) {
    const lineageOf = lineages(written);
    const lookUpFrom = variableScopes(written, lineageOf);
    const manifests = new Map([...written].map(([file, manifest]) => [file, filledIn(manifest, lookUpFrom(file))]));
    const projects = indexProjects(ecosystem, manifests, lineageOf);
    const keys = new Map();
    const keyOf = ({ name }) => (0,maps/* remember */.k)(keys, name, () => (0,model_purl/* packageKey */.MO)((0,model_purl/* purlOf */.VA)(ecosystem, name)));
    const releases = new Set();
    const declarations = [...manifests].flatMap(([file, manifest]) => {
        const inheritance = projects.inheritanceOf(file);
        for (const source of inheritance?.outside ?? []) {
            // A parent need not manage any version. A dependency of its group that has none shows that it does.
            const leansOnIt = (each) => each.requirement === '' && isReleasedWith(source, keyOf(each), source.requirement);
            if (source.role === 'bom' || manifest.declarations.some(leansOnIt))
                releases.add(source);
        }
        return manifest.declarations
            .filter((each) => !(0,placement_manifest/* isVersionSource */.OT)(each))
            .map((declaration) => ({ ...declaration, file, inheritance }));
    });
    const index = (0,maps/* groupBy */.$)(declarations, keyOf);
    return {
        declarations: ecosystem === 'maven' ? new Map([...index, ...byArtifactAlone(index)]) : index,
        projects,
        releases: (0,maps/* groupBy */.$)(releases, ({ requirement }) => requirement),
    };
}
function filledIn({ declarations, properties, project }, lookUp) {
    const fill = (declaration) => {
        const { name, requirement, excludes } = declaration;
        if (!excludes && !name.includes('${') && !requirement.includes('${'))
            return declaration;
        return {
            ...declaration,
            name: expand(name, lookUp),
            requirement: expand(requirement, lookUp),
            excludes: excludes?.map((each) => expand(each, lookUp)),
        };
    };
    return {
        declarations: declarations.map(fill),
        properties: properties?.map(fill),
        project: project && {
            ...project,
            name: expand(project.name, lookUp),
            version: expand(project.version ?? '', lookUp),
        },
    };
}
/** Reports leave out some Maven groups. The artifact's name is then enough, unless two groups use it. */
function byArtifactAlone(index) {
    const namesakes = (0,maps/* groupBy */.$)(index.keys(), (key) => (0,model_purl/* packageKey */.MO)((0,model_purl/* purlOf */.VA)('maven', (0,repo_path/* nameOf */.Vb)(key))));
    return [...namesakes].map(([artifact, [only = '', rival]]) => [artifact, rival ? [] : (index.get(only) ?? [])]);
}
/**
 * A POM's variable comes from the file or its parents. Another's comes from the file, else from the nearest folder
 * above, else from anywhere if it has just one value.
 */
function variableScopes(manifests, lineageOf) {
    const byFolder = new Map();
    const undisputed = new Map();
    for (const [file, { variables = [] }] of manifests) {
        for (const [name, value] of variables) {
            (0,maps/* remember */.k)(byFolder, (0,repo_path/* folderOf */.yS)(file), () => new Map()).set(name, value);
            undisputed.set(name, undisputed.has(name) && undisputed.get(name) !== value ? undefined : value);
        }
    }
    return (file) => {
        const inherited = lineageOf(file).map((each) => manifests.get(each)?.variables);
        const isPom = manifests.get(file)?.project?.packaging !== undefined;
        const scopes = isPom ? inherited : [...inherited, ...(0,repo_path/* foldersAbove */.Zv)(file).map((at) => byFolder.get(at)), undisputed];
        return (name) => scopes.find((scope) => scope?.has(name))?.get(name);
    };
}
function expand(text, lookUp) {
    let expanded = text;
    for (let round = 0; round < MAX_EXPANSIONS && expanded.includes('${'); round++) {
        if (expanded.length > MAX_EXPANDED_LENGTH)
            return text;
        expanded = expanded.replace(/\$\{([^${}]+)\}/g, (reference, name) => {
            const value = lookUp(name);
            return value === undefined || value.length > MAX_EXPANDED_LENGTH ? reference : value;
        });
    }
    return expanded;
}

;// CONCATENATED MODULE: ./src/app/locate/packages.ts




/** Gives the repository's declarations for these package URL types. Each one's manifests are read when first asked for. */
function createDeclarationReader(tree, limit) {
    const indexes = new Map();
    async function load(ecosystem) {
        const reads = (await tree.files()).flatMap((path) => {
            const format = (0,manifests/* manifestFormatOf */.S)(path, ecosystem);
            if (!format)
                return [];
            return limit(async () => {
                const bytes = await tree.read(path, format.maxBytes);
                return [path, bytes ? await (0,manifests/* readManifest */.W)(format, path, bytes) : { declarations: [] }];
            });
        });
        return indexDeclarations(ecosystem, new Map(await Promise.all(reads)));
    }
    return async (types) => {
        const loaded = new Map();
        for (const ecosystem of placement_manifest/* ECOSYSTEMS */.SQ.filter((each) => types.has(each))) {
            loaded.set(ecosystem, await (0,maps/* remember */.k)(indexes, ecosystem, () => load(ecosystem)));
        }
        return loaded;
    };
}

;// CONCATENATED MODULE: ./src/app/locate/index.ts













const OPEN_FILES = 16;
/** One locator serves all artifacts of a run, and reads each file of the repository at most once for each purpose. */
function createLocator(tree) {
    const limit = (0,p_limit/* default */.A)(OPEN_FILES);
    const traceFiles = createFileLocator(tree, limit);
    const readDeclarations = createDeclarationReader(tree, limit);
    async function locate(findings, hints = {}) {
        const artifactFile = (0,repo_path/* segmentsOf */.OD)(hints.artifactFile ?? '').join('/');
        const graph = hints.graph ?? report/* NO_GRAPH */.l;
        const present = findings.filter(({ state }) => state !== 'fixed');
        const files = present.flatMap(filesOf);
        const origins = files.length > 0 ? await traceFiles(files, artifactFile) : null;
        const indexes = await readDeclarations(typesOf(present, graph));
        const declarationOf = createPackageMatcher(indexes, graph, artifactFile);
        const namedLocations = new Map();
        function causesOf(component) {
            const purl = (0,installed_package/* packageOf */.w)(component, '');
            const ecosystem = (0,placement_manifest/* ecosystemOf */.Mg)(purl?.type ?? '');
            if (!purl || !ecosystem)
                return [];
            return weighDeclarations(ecosystem, indexes.get(ecosystem)?.declarations.get((0,model_purl/* packageKey */.MO)(purl)) ?? [], purl.version);
        }
        function place(finding) {
            if (finding.state === 'fixed')
                return { location: null };
            const { component } = finding;
            const named = component && (0,repo_path/* segmentsOf */.OD)(hints.manifests?.get(component.purl) ?? '').join('/');
            if (named) {
                return {
                    location: (0,maps/* remember */.k)(namedLocations, component.purl, () => locationInNamedFile(causesOf(component), named)),
                };
            }
            const copy = origins && copyOf(finding, origins);
            // A packed manifest only names the package, and its declaration says the same with a line.
            if (copy && !(component && (0,manifests/* manifestFormatOf */.S)(copy.file)))
                return { location: copy };
            const declaration = component && declarationOf(finding, component);
            return declaration ?? { location: copy ?? (origins && namesakeOf(finding, origins)) };
        }
        return findings.map((finding) => ({ ...finding, ...place(finding) }));
    }
    return { locate };
}
/** The package URL types whose manifests may place these findings. */
function typesOf(findings, graph) {
    const types = new Set();
    for (const key of graph.packages.keys())
        types.add((0,placement_manifest/* typeOfKey */.Jh)(key));
    const addTypeOf = (component, path) => {
        // Parsing is slow, and most package URLs start with a type that is known by now.
        if (!types.has(/^pkg:(\w+)\//.exec(component.purl)?.[1] ?? ''))
            types.add((0,installed_package/* packageOf */.w)(component, path)?.type);
    };
    for (const { component, path, via } of findings) {
        if (component)
            addTypeOf(component, path);
        for (const declarer of via)
            addTypeOf(declarer, '');
    }
    return types;
}
/** The artifact itself is build output, so it has no source. */
function filesOf(finding) {
    return (0,model_finding/* filesToCover */._0)(finding).filter((file) => file.path !== '');
}
function copyOf(finding, origins) {
    for (const packed of filesOf(finding)) {
        const file = origins.byContent(packed);
        const line = packed.path === finding.path ? finding.lines.find((line) => line > 0) : null;
        if (file)
            return { file, line: line ?? null };
    }
    return null;
}
function namesakeOf(finding, origins) {
    for (const packed of filesOf(finding)) {
        const file = origins.byPath(packed);
        if (file)
            return { file, line: null };
    }
    return null;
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

/***/ 829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $3: () => (/* binding */ ARCHIVE),
/* harmony export */   JO: () => (/* binding */ originOfLocation),
/* harmony export */   pP: () => (/* binding */ parseRequirement)
/* harmony export */ });
/** Far above a line with all its hashes, which are not counted. It bounds what a pattern can cost. */
const MAX_REQUIREMENT_LENGTH = 4000;
const CLAUSE = String.raw `(?:===?|[<>!~]=|[<>]) ?[\w.*+!$\{\}-]+`;
const REQUIREMENT = new RegExp(String.raw `^([a-z\d][\w.-]*) ?(?:\[[^\]]*\] ?)?(?:@ ?(\S.*?)|\(? ?(${CLAUSE}(?: ?, ?${CLAUSE})*) ?,? ?\)?)? ?(?:;.*)?$`, 'i');
const ARCHIVE = /\.(whl|zip|egg|tar|tgz|tbz|txz|tar\.\w+)([#?[].*)?$/i;
/** A requirement as PEP 508 writes it: `name[extras] >=1, <2 ; marker`. `range` is empty for any version. */
function parseRequirement(text) {
    const tidy = text.trim().replace(/\s+/g, ' ');
    const [, name, location = '', range = ''] = (tidy.length <= MAX_REQUIREMENT_LENGTH && REQUIREMENT.exec(tidy)) || [];
    return name ? { name, range, location } : null;
}
/** For what pip takes in place of a name: an address, a folder or an archive. */
function originOfLocation(location) {
    return ARCHIVE.test(location) || /^(?!file:)[a-z][\w+]+:|^git@/i.test(location) ? 'elsewhere' : 'local';
}


/***/ }),

/***/ 9298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   EN: () => (/* binding */ traceChains),
/* harmony export */   Il: () => (/* binding */ MAX_CHAIN_LENGTH),
/* harmony export */   LK: () => (/* binding */ isBetter),
/* harmony export */   aP: () => (/* binding */ chainFrom)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9440);
/* harmony import */ var _versions_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3837);


/** Bounds both the work and the length of a finding's `chain`. */
const MAX_CHAIN_LENGTH = 16;
/** Follows the graph down from all heads at once. Each round adds one step to the chains that the last one improved. */
function traceChains(packages, headOf) {
    const above = new Map();
    const through = new Map();
    for (const shipped of packages) {
        const chain = chainFrom(headOf(shipped), shipped);
        if (chain)
            through.set(shipped, chain);
    }
    let improved = new Map(through);
    for (let length = 1; length <= MAX_CHAIN_LENGTH; length++) {
        const round = improved;
        improved = new Map();
        for (const before of round.values()) {
            for (const last of before.last.dependencies) {
                if (!isBetter(before, above.get(last)) || before.head.excludes(last.key) || holds(before, last))
                    continue;
                above.set(last, before);
                const longer = { head: before.head, last, before, cost: before.cost + last.doubt };
                const known = through.get(last);
                const isOwn = known?.before === null && known.head.isDirect;
                if (length === MAX_CHAIN_LENGTH || isOwn || !isBetter(longer, known))
                    continue;
                through.set(last, longer);
                improved.set(last, longer);
            }
        }
    }
    return { above: (shipped) => above.get(shipped), through: (shipped) => through.get(shipped) };
}
function chainFrom(head, last) {
    return head && { head, last, before: null, cost: head.cost + last.doubt };
}
/** A tie is settled by names, since a report lists its files in another order after each build. */
function isBetter(chain, other) {
    if (!other)
        return true;
    const order = (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareNumbers */ .S$)(chain.head.rank, other.head.rank) ||
        chain.cost - other.cost ||
        (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(chain.head.line.file, other.head.line.file) ||
        chain.head.line.line - other.head.line.line ||
        (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(chain.last.component.purl, other.last.component.purl);
    return order < 0 || (order === 0 && !!chain.before && !!other.before && isBetter(chain.before, other.before));
}
function packagesOf({ before, last }) {
    return before ? [...packagesOf(before), last] : [last];
}
function holds({ before, last }, shipped) {
    return last === shipped || (before !== null && holds(before, shipped));
}


/***/ }),

/***/ 2747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: () => (/* binding */ mayBeRequirements),
/* harmony export */   Rl: () => (/* binding */ declarationsIn),
/* harmony export */   XQ: () => (/* binding */ whyUnchecked),
/* harmony export */   Yp: () => (/* binding */ lockFormatOf),
/* harmony export */   dq: () => (/* binding */ REQUIREMENTS),
/* harmony export */   mF: () => (/* binding */ readLock),
/* harmony export */   pe: () => (/* binding */ MAX_LOCK_BYTES),
/* harmony export */   ze: () => (/* binding */ lineFinder),
/* harmony export */   zl: () => (/* binding */ LOCK_FORMATS)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1128);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9575);



/** GitHub stores no larger file. */
const MAX_LOCK_BYTES = 100 * 1024 * 1024;
const NPM = ['package.json'];
const PYTHON = ['pyproject.toml'];
/** A reader is imported on first use, since most runs need one or none. */
function format(ecosystem, name, manifests, load) {
    const paths = new RegExp(`(?:^|/)(?:${name.source})$`, 'i');
    return { ecosystem, paths, manifests: () => manifests, read: async (text, needs) => (await load())(text, needs) };
}
const REQUIREMENTS = {
    ...format('pypi', /(?:[^/]*(?:requirements|constraints)|requirements\/(?:[^/]+\/)?(?!readme|licen[sc]e))[^/]*\.txt|requirements(?:-\w+)?\.(?:lock|pip)/, [], async () => (await __webpack_require__.e(/* import() */ 9423).then(__webpack_require__.bind(__webpack_require__, 9423))).readRequirementsLock),
    manifests: (name) => (name.endsWith('.txt') ? [name.replace(/txt$/, 'in')] : []),
    isEdited: true,
};
const LOCK_FORMATS = [
    format('npm', /(package-lock|npm-shrinkwrap)\.json/, NPM, async () => (await __webpack_require__.e(/* import() */ 8814).then(__webpack_require__.bind(__webpack_require__, 8814))).readNpmLock),
    format('npm', /pnpm-lock\.yaml/, NPM, async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(8370)]).then(__webpack_require__.bind(__webpack_require__, 8370))).readPnpmLock),
    format('npm', /yarn\.lock/, NPM, async () => (await __webpack_require__.e(/* import() */ 1325).then(__webpack_require__.bind(__webpack_require__, 1325))).readYarnLock),
    format('npm', /bun\.lock/, NPM, async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(302)]).then(__webpack_require__.bind(__webpack_require__, 302))).readBunLock),
    format('pypi', /poetry\.lock/, PYTHON, async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4889)]).then(__webpack_require__.bind(__webpack_require__, 4889))).readPoetryLock),
    format('pypi', /uv\.lock/, PYTHON, async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4889)]).then(__webpack_require__.bind(__webpack_require__, 4889))).readUvLock),
    format('pypi', /pylock(\.[^/.]+)?\.toml/, PYTHON, async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(4889)]).then(__webpack_require__.bind(__webpack_require__, 4889))).readPylock),
    format('pypi', /Pipfile\.lock/, ['Pipfile'], async () => (await __webpack_require__.e(/* import() */ 3479).then(__webpack_require__.bind(__webpack_require__, 3479))).readPipfileLock),
    REQUIREMENTS,
    format('gem', /([^/]*\.)?Gemfile(\.\w+)?\.lock|gems\.locked/, ['Gemfile', 'gems.rb'], async () => (await __webpack_require__.e(/* import() */ 1445).then(__webpack_require__.bind(__webpack_require__, 1445))).readGemfileLock),
    format('nuget', /packages(\.[^/]+)?\.lock\.json/, /\.(cs|fs|vb)proj$/i, async () => (await __webpack_require__.e(/* import() */ 4240).then(__webpack_require__.bind(__webpack_require__, 4240))).readNugetLock),
    format('maven', /([^/]+-)?gradle\.lockfile|dependency-locks\/[^/]+\.lockfile/, ['build.gradle', 'build.gradle.kts'], async () => (await __webpack_require__.e(/* import() */ 544).then(__webpack_require__.bind(__webpack_require__, 544))).readGradleLock),
];
/** The catalogue has none of their ecosystems. */
const NOT_COVERED = /(^|\/)(go\.(sum|mod)|(Cargo|composer|pubspec|Podfile|mix|conan|renv|rebar)\.lock|Package\.resolved|(pixi|flake)\.lock|conda-lock\.yml)$/i;
const NOT_READ = /(^|\/)(bun\.lockb|(pdm|deno|paket)\.lock|shrinkwrap\.yaml)$/i;
function lockFormatOf(path) {
    return /(^|\/)(node_modules|site-packages)\//.test(path)
        ? undefined
        : LOCK_FORMATS.find(({ paths }) => paths.test(path));
}
/** A requirements file can have any name. */
function mayBeRequirements(path) {
    return /\.(txt|in|pip)$/i.test(path);
}
/** For a lock file of another kind: completes "it is not checked, since …". */
function whyUnchecked(path) {
    if (NOT_COVERED.test(path))
        return 'the catalogue does not cover its ecosystem';
    return NOT_READ.test(path) ? 'the gate does not read its format' : undefined;
}
/** For a verdict: all that the file holds, or a `FormatError` as from `LockFormat.read`. */
async function readLock(format, bytes, needs) {
    const text = (0,_text_js__WEBPACK_IMPORTED_MODULE_1__.decodeText)(bytes, 'it');
    const conflict = text.search(/^(<{7}|>{7}|={7})( |$)/m);
    if (conflict >= 0)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(`line ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .lineCounter */ .L)(text)(conflict)} has the mark of a merge conflict`);
    if (text.startsWith('version https://git-lfs'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('it is a Git LFS pointer');
    const lock = await format.read(text, needs).catch((error) => {
        throw error instanceof RangeError ? new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF('it is nested too deeply, or too large') : error;
    });
    if (lock.flaw)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .FormatError */ .IF(lock.flaw);
    return lock;
}
/** Finds the lines of a lock's packages. Null where there is no telling. */
async function lineFinder(text) {
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3343)]).then(__webpack_require__.bind(__webpack_require__, 3343));
    const children = new Map();
    let root;
    const below = (nodes, key) => nodes.flatMap((node) => (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(children, node, () => (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(node.children, ({ name }) => name)).get(key) ?? []);
    return ({ place }) => {
        if (typeof place === 'number')
            return place;
        try {
            root ??= [parseYaml(text)];
        }
        catch {
            root = [];
        }
        return place.reduce(below, root).at(-1)?.line ?? null;
    };
}
/** For placing a finding: what can be read of the file. */
async function declarationsIn(format, text) {
    const [{ packages }, lineOf] = [await format.read(text), await lineFinder(text)];
    const declarations = packages.flatMap((locked) => {
        const { name, version: requirement, origin, requests } = locked;
        const line = origin === 'local' ? null : lineOf(locked);
        return line === null ? [] : [{ name, requirement, line, role: 'locked', ...(requests && { requests }) }];
    });
    return { declarations };
}


/***/ }),

/***/ 1012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ manifestFormatOf),
  W: () => (/* binding */ readManifest)
});

// EXTERNAL MODULE: ./src/formats/locks/index.ts
var locks = __webpack_require__(2747);
// EXTERNAL MODULE: ./src/formats/text.ts + 13 modules
var formats_text = __webpack_require__(9575);
;// CONCATENATED MODULE: ./src/formats/manifests/lines.ts
/** No declaration is this long, and the limit bounds what a pattern can cost. */
const MAX_LINE_LENGTH = 1000;
/** Reads a format with at most one declaration on a line. */
function readLines(text, read) {
    const declarations = shortLines(text).flatMap((content, at) => {
        const found = read(content);
        return found ? { ...found, line: at + 1 } : [];
    });
    return { declarations };
}
/** Reads a lock file with a pattern that captures a package's name and then its version. */
function lockedLines(pattern) {
    return (text) => readLines(text, (content) => {
        const [, name, requirement] = pattern.exec(content) ?? [];
        return name && requirement ? { name, requirement, role: 'locked' } : null;
    });
}
/** The lines of the text, with overlong ones left empty. */
function shortLines(text) {
    return text.split('\n').map((content) => (content.length > MAX_LINE_LENGTH ? '' : content));
}

;// CONCATENATED MODULE: ./src/formats/manifests/bundler.ts

const DECLARATION = /^\s*(?:gem|\w+\.add_(?:runtime_|(development_))?dependency)[\s(]+["']([\w.-]+)["'](.*)/;
const LEADING_STRINGS = /^(?:(?:\.freeze)?\s*,[\s[]*["'][^"']*["'])*/;
const GROUP_BLOCK = /^(\s*)group[ (]([^#]*?)\)? +do\b/;
const GROUP_OPTION = /\bgroups?(?::| *=>) *(%[iw]\[[^\]]*\]|\[[^\]]*\]|[:"']\w+)/;
function areForDevelopment(groups) {
    const names = groups.replace(/^%[iw]|\boptional: *true/, '').match(/\w+/g) ?? [];
    return names.length > 0 && names.every((name) => ['development', 'test'].includes(name));
}
/** A Gemfile or a gemspec. They are programs, so a group is known only where it is spelt out and indented. */
function readGemfile(text) {
    let isInComment = false;
    let block;
    return readLines(text, (content) => {
        if (/^=(begin|end)\b/.test(content))
            isInComment = content.startsWith('=begin');
        if (block && /^\s*[^\s#]/.test(content) && content.search(/\S/) <= block.indent)
            block = undefined;
        const [, indent, opened] = GROUP_BLOCK.exec(content) ?? [];
        // An inner block adds its groups to those of the outer one.
        if (indent !== undefined)
            block = { indent: block?.indent ?? indent.length, groups: `${block?.groups ?? ''} ${opened}` };
        const [, isDevelopment, name, rest = ''] = DECLARATION.exec(content) ?? [];
        if (!name || isInComment)
            return null;
        const ranges = [...(LEADING_STRINGS.exec(rest)?.[0] ?? '').matchAll(/["']([^"']*)["']/g)].map(([, range]) => range);
        const groups = `${GROUP_OPTION.exec(rest.replace(/#.*/, ''))?.[1] ?? ''} ${block?.groups ?? ''}`;
        return {
            ...{ name, requirement: ranges.join(', ') || '*', role: isDevelopment ? 'development' : 'dependency' },
            ...((isDevelopment !== undefined || areForDevelopment(groups)) && { neverShips: true }),
        };
    });
}

// EXTERNAL MODULE: ./src/formats/syntax/tree.ts
var tree = __webpack_require__(4948);
;// CONCATENATED MODULE: ./src/formats/manifests/cargo.ts

const SECTIONS = {
    dependencies: 'dependency',
    'target/*/dependencies': 'dependency',
    'dev-dependencies': 'development',
    'target/*/dev-dependencies': 'development',
    'build-dependencies': 'development',
    'target/*/build-dependencies': 'development',
    'workspace/dependencies': 'constraint',
};
function readCargoToml(root) {
    return { declarations: (0,tree/* readSections */.jn)(root, SECTIONS, readCrate) };
}
function readCrate(entry, role) {
    const realName = (0,tree/* child */.jf)(entry, 'package');
    const requirement = entry.text || (0,tree/* textOf */.b6)(entry, 'version');
    return { name: realName?.text ?? entry.name, requirement, line: (realName ?? entry).line, role };
}
function readCargoLock(root) {
    const declarations = (0,tree/* select */.Lt)(root, 'package').flatMap((entry) => {
        const name = (0,tree/* child */.jf)(entry, 'name');
        return name ? [{ name: name.text, requirement: (0,tree/* textOf */.b6)(entry, 'version'), line: name.line, role: 'locked' }] : [];
    });
    return { declarations };
}

;// CONCATENATED MODULE: ./src/formats/manifests/go.ts

function readGoMod(text) {
    let block;
    return readLines(text, (content) => {
        const [code = ''] = content.split('//', 1);
        const words = code.match(/[()]|[^\s()]+/g) ?? [];
        if (words[1] === '(' || words[0] === ')') {
            block = words.includes(')') ? undefined : words[0];
            return null;
        }
        const directive = block ?? words.shift();
        // What a `replace` brings in stands after its arrow; a folder there has no version.
        const [name, requirement] = directive === 'replace' ? words.slice(words.indexOf('=>') + 1) : words;
        if (!name || !requirement || (directive !== 'require' && directive !== 'replace'))
            return null;
        return { name: name.replaceAll('"', ''), requirement, role: 'dependency' };
    });
}
/** A line for `/go.mod` alone is a version that was considered but not built. */
const readGoSum = lockedLines(/^(\S+) (v[^\s/]+) /);

;// CONCATENATED MODULE: ./src/formats/manifests/gradle-catalog.ts

/** A library is `"group:name:version"`, or a table with `module` or with `group` and `name`. */
function readVersionCatalog(root) {
    const versions = new Map((0,tree/* select */.Lt)(root, 'versions/*').map((version) => [version.name, versionOf(version)]));
    const declarations = (0,tree/* select */.Lt)(root, 'libraries/*').flatMap((library) => {
        const name = (0,tree/* child */.jf)(library, 'name');
        const source = name ?? (0,tree/* child */.jf)(library, 'module') ?? library;
        const [group, artifact, inline = ''] = name ? [(0,tree/* textOf */.b6)(library, 'group'), name.text] : source.text.split(':');
        const version = (0,tree/* child */.jf)(library, 'version');
        const requirement = version ? (versions.get((0,tree/* textOf */.b6)(version, 'ref')) ?? versionOf(version)) : inline;
        return artifact ? [{ name: `${group}:${artifact}`, requirement, line: source.line, role: 'dependency' }] : [];
    });
    return { declarations };
}
function versionOf(version) {
    return version.text || (0,tree/* textOf */.b6)(version, 'strictly') || (0,tree/* textOf */.b6)(version, 'require') || (0,tree/* textOf */.b6)(version, 'prefer');
}

;// CONCATENATED MODULE: ./src/formats/manifests/gradle.ts


const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const NAME = String.raw `(?:[\w.-]|\$\{\w+\})+`;
const GAP = String.raw `\s{0,200}`;
const argument = (label) => `(?:${label}${GAP}[:=]${GAP})`;
/** Each notation captures the group, the artifact and the version. */
const NOTATIONS = [
    `["'](${NAME}):(${NAME})(?::([^"':@\\n]*))?["':@]`,
    `(?:\\b${argument('group')}|\\()["'](${NAME})["'],${GAP}${argument('name')}?["'](${NAME})["']` +
        `(?:,${GAP}${argument('version')}?(?:["']([^"'\\n]*)["']|([\\w.]+)\\b(?!${GAP}[:=])))?`,
].map((source) => new RegExp(source, 'dg'));
/** What stands just before coordinates that bring nothing into the artifact. */
const NOT_A_DEPENDENCY = /\b(classpath|exclude|module|mavenBom)[ (]*$/;
const FOR_DEVELOPMENT = /^\s*"?(test|androidTest|compileOnly|annotationProcessor|kapt)/;
const FOR_TESTS = /^\s*"?(test(?!Fixtures)|androidTest)/;
/** The block that configures a dependency, from the end of its coordinates. */
const BLOCK = /[^\n{}]{0,200}\{((?:[^{}]|\{[^{}]{0,200}\}){0,4000})\}/y;
const EXCLUSION = /\bexclude\b((?:[^\n;,]|,\s*)*)/g;
const ASSIGNMENT = /\b(\w+)(?:["']\]?)?(?:\s*:\s*String)?\s*(?:[=:,]|by extra\()\s*["']([^"'\s]+)["']/g;
/** Groovy and Kotlin build scripts. They are programs, so only what they spell out is found. */
function readGradleScript(text) {
    const withoutComments = text.replace(STRING_OR_COMMENT, (token) => token[0] === '/' ? token.replace(/./g, '') : token);
    const lines = shortLines(withoutComments).map(plainReferences);
    const code = lines.join('\n');
    const declarations = NOTATIONS.flatMap((notation) => {
        const lineAt = (0,formats_text/* lineCounter */.L)(code);
        return [...code.matchAll(notation)].flatMap((match) => {
            const [, group, artifact, version, variable] = match;
            const statement = lines[lineAt(match.index) - 1] ?? '';
            if (NOT_A_DEPENDENCY.test(code.slice(Math.max(0, match.index - 20), match.index)))
                return [];
            const requirement = version ?? (variable ? referenceTo(variable) : '');
            const role = FOR_DEVELOPMENT.test(statement) ? 'development' : 'dependency';
            const line = lineAt(match.indices?.[2]?.[0] ?? 0);
            const excludes = exclusionsAt(code, match.index + match[0].length);
            return [
                { name: `${group}:${artifact}`, requirement, line, role, excludes, isForTests: FOR_TESTS.test(statement) },
            ];
        });
    });
    return { declarations, variables: variablesIn(lines, ASSIGNMENT) };
}
function exclusionsAt(code, at) {
    BLOCK.lastIndex = at;
    const [, block] = BLOCK.exec(code) ?? [];
    if (block === undefined)
        return undefined;
    if (/transitive\s*[=(]?\s*false/i.test(block))
        return ['*:*'];
    return [...block.matchAll(EXCLUSION)].map(([, list = '']) => {
        const labelled = (label) => new RegExp(`${label}["']?\\s*(?:[:=]|to)\\s*["']([^"']+)`).exec(list)?.[1];
        const [group, artifact] = [labelled('group'), labelled('module')];
        const [first, second] = (group ?? artifact) ? [group, artifact] : (list.match(/(?<=["'])[\w.-]+(?=["'])/g) ?? []);
        return `${first ?? '*'}:${second ?? '*'}`;
    });
}
/** Writes `$a`, `${versions.a}` and `${property("a")}` alike, as `${a}`. */
function plainReferences(line) {
    return line.replace(/\$\{([^${}]*)\}|\$([\w.]+)/g, (_, braced, bare) => referenceTo(braced ?? bare ?? ''));
}
function referenceTo(expression) {
    return `\${${expression.match(/\w+/g)?.at(-1) ?? ''}}`;
}
/** A name that is given two values has none, since either could be the one in force. */
function variablesIn(lines, assignment) {
    const variables = new Map();
    for (const [, name = '', value = ''] of lines.flatMap((line) => [...line.matchAll(assignment)])) {
        variables.set(name, (variables.get(name) ?? value) === value ? value : referenceTo(name));
    }
    return variables;
}
function readGradleProperties(text) {
    return { declarations: [], variables: variablesIn(shortLines(text), /^\s*(\w+)\s*[=:]\s*(\S+)/g) };
}

;// CONCATENATED MODULE: ./src/formats/manifests/maven.ts

/** A plugin's dependencies are left out: they run the build and are not packed. */
const maven_SECTIONS = {
    'project/dependencies': 'dependency',
    'project/profiles/profile/dependencies': 'dependency',
    'project/dependencyManagement/dependencies': 'constraint',
    'project/profiles/profile/dependencyManagement/dependencies': 'constraint',
};
function readPom(root) {
    const properties = (0,tree/* select */.Lt)(root, 'project/properties/*').map(({ name, text, line }) => ({
        name,
        requirement: text,
        line,
        role: 'property',
    }));
    const variables = new Map(properties.map(({ name, requirement }) => [name, requirement]));
    for (const field of ['groupId', 'version']) {
        const [inherited] = (0,tree/* select */.Lt)(root, `project/parent/${field}`);
        const [own = inherited] = (0,tree/* select */.Lt)(root, `project/${field}`);
        if (inherited)
            variables.set(`project.parent.${field}`, inherited.text);
        if (own)
            variables.set(`project.${field}`, own.text);
    }
    const project = {
        name: `${variables.get('project.groupId') ?? ''}:${(0,tree/* select */.Lt)(root, 'project/artifactId')[0]?.text ?? ''}`,
        version: variables.get('project.version'),
        packaging: (0,tree/* select */.Lt)(root, 'project/packaging')[0]?.text ?? 'jar',
    };
    const parent = (0,tree/* select */.Lt)(root, 'project/parent').map((node) => readVersionSource(node, 'parent'));
    return { declarations: [...parent, ...(0,tree/* readSections */.jn)(root, maven_SECTIONS, readDependency)], variables, properties, project };
}
/** Its line is that of the version, which is the one to raise. */
function readVersionSource(source, role) {
    const { line } = (0,tree/* child */.jf)(source, 'version') ?? source;
    return { name: coordinatesOf(source), requirement: (0,tree/* textOf */.b6)(source, 'version'), line, role };
}
function coordinatesOf(node) {
    return `${(0,tree/* textOf */.b6)(node, 'groupId')}:${(0,tree/* textOf */.b6)(node, 'artifactId')}`;
}
function readDependency(dependency, role) {
    const artifact = (0,tree/* child */.jf)(dependency, 'artifactId');
    if (!artifact)
        return [];
    if ((0,tree/* textOf */.b6)(dependency, 'scope') === 'import')
        return [readVersionSource(dependency, 'bom')];
    const scope = role === 'dependency' ? (0,tree/* textOf */.b6)(dependency, 'scope') : '';
    const excludes = (0,tree/* select */.Lt)(dependency, 'exclusions/exclusion').map(coordinatesOf);
    return [
        {
            name: coordinatesOf(dependency),
            requirement: (0,tree/* textOf */.b6)(dependency, 'version'),
            line: artifact.line,
            role: ['test', 'provided'].includes(scope) ? 'development' : role,
            ...(scope === 'test' && { isForTests: true }),
            ...(excludes.length > 0 && { excludes }),
        },
    ];
}

// EXTERNAL MODULE: ./src/core/dependencies/npm-source.ts
var npm_source = __webpack_require__(7804);
;// CONCATENATED MODULE: ./src/formats/manifests/npm.ts


const npm_SECTIONS = {
    dependencies: 'dependency',
    optionalDependencies: 'dependency',
    devDependencies: 'development',
    peerDependencies: 'development',
    overrides: 'constraint',
    resolutions: 'constraint',
    'pnpm/overrides': 'constraint',
};
function readPackageJson(root) {
    const name = (0,tree/* textOf */.b6)(root, 'name');
    const declarations = Object.entries(npm_SECTIONS).flatMap(([section, role]) => (0,tree/* readSections */.jn)(root, { [section]: role }, readRequest).map((each) => section === 'devDependencies' ? { ...each, neverShips: true } : each));
    const workspaces = [...(0,tree/* select */.Lt)(root, 'workspaces/*'), ...(0,tree/* select */.Lt)(root, 'workspaces/packages/*')].flatMap(({ text }) => text || []);
    return { declarations, ...(name && { project: { name } }), ...(workspaces.length > 0 && { workspaces }) };
}
/** `name: range`, as package.json and pnpm's catalogs write it. */
function readRequest({ name, text, line, children }, role) {
    // An override with children is about the package's own dependencies.
    if (children.length > 0)
        return [];
    return [{ ...(0,npm_source/* resolveAlias */.Zg)(name.replace(/^\*\*\//, ''), text || '*'), line, role }];
}

;// CONCATENATED MODULE: ./src/formats/manifests/nuget.ts

const ITEM_ROLES = new Map([
    ['packagereference', 'dependency'],
    ['globalpackagereference', 'development'],
    ['packageversion', 'constraint'],
]);
/** Project files and the `.props` and `.targets` files that they import. MSBuild ignores letter case. */
function readMsBuild(root) {
    const nodes = descendants(root);
    const properties = nodes.filter(({ name }) => name === 'PropertyGroup').flatMap(({ children }) => children);
    return {
        declarations: nodes.flatMap(readItem),
        variables: new Map(properties.map(({ name, text }) => [name.toLowerCase(), nuget_plainReferences(text)])),
    };
}
function descendants({ children }) {
    return children.flatMap((node) => [node, ...descendants(node)]);
}
function readItem(item) {
    const role = ITEM_ROLES.get(item.name.toLowerCase());
    if (!role)
        return [];
    const field = (wanted) => item.children.find(({ name }) => name.toLowerCase() === wanted);
    const id = field('include') ?? field('update');
    if (!id)
        return [];
    const requirement = nuget_plainReferences((field('versionoverride') ?? field('version'))?.text ?? '');
    return [{ name: id.text, requirement, line: id.line, role: field('include') ? role : 'constraint' }];
}
function nuget_plainReferences(text) {
    return text.replace(/\$\(([\w.-]+)\)/g, (_, name) => `\${${name.toLowerCase()}}`);
}
function readPackagesConfig(root) {
    const declarations = (0,tree/* select */.Lt)(root, 'packages/package').flatMap((entry) => {
        const id = (0,tree/* child */.jf)(entry, 'id');
        return id ? [{ name: id.text, requirement: (0,tree/* textOf */.b6)(entry, 'version'), line: id.line, role: 'dependency' }] : [];
    });
    return { declarations };
}

;// CONCATENATED MODULE: ./src/formats/manifests/pnpm.ts


const WORKSPACE_SECTIONS = {
    catalog: 'constraint',
    'catalogs/*': 'constraint',
    overrides: 'constraint',
};
function readPnpmWorkspace(root) {
    return { declarations: (0,tree/* readSections */.jn)(root, WORKSPACE_SECTIONS, readRequest) };
}

// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/dependencies/python-requirement.ts
var python_requirement = __webpack_require__(829);
;// CONCATENATED MODULE: ./src/formats/manifests/python.ts




const GENERATED = /^#.*(autogenerated|pip-compile)/m;
const LISTS = {
    'project/dependencies': 'dependency',
    'project/optional-dependencies/*': 'development',
    'dependency-groups/*': 'development',
    'tool/uv/dev-dependencies': 'development',
    'tool/uv/constraint-dependencies': 'constraint',
    'tool/uv/override-dependencies': 'constraint',
};
const POETRY_TABLES = {
    'tool/poetry/dependencies': 'dependency',
    'tool/poetry/dev-dependencies': 'development',
    'tool/poetry/group/*/dependencies': 'development',
};
async function readRequirements(text, path) {
    const role = GENERATED.test(text.slice(0, 500)) ? 'locked' : roleByName((0,repo_path/* nameOf */.Vb)(path));
    const declarations = (await locks/* REQUIREMENTS */.dq.read(text)).packages.flatMap(({ name, version, origin, place, requests }) => {
        const requirement = role === 'locked' ? version : (requests?.[0] ?? '');
        return origin === 'local' ? [] : [{ name, requirement, line: Number(place), role }];
    });
    return { declarations };
}
function roleByName(name) {
    if (/constraints/i.test(name))
        return 'constraint';
    return /(^|[-_.])(dev|tests?|docs?|lint|ci)[-_.]/i.test(name) ? 'development' : 'dependency';
}
function readPyproject(root) {
    const listed = inSections(root, LISTS, (item, role) => {
        const { name, range, location } = (0,python_requirement/* parseRequirement */.pP)(item.text) ?? {};
        // A package from an address has no version to compare.
        return name ? [{ name, requirement: location ? '' : range || '*', line: item.line, role }] : [];
    });
    return { declarations: [...listed, ...inSections(root, POETRY_TABLES, readPoetryEntry)] };
}
function readPipfile(root) {
    return { declarations: inSections(root, { packages: 'dependency', 'dev-packages': 'development' }, readPoetryEntry) };
}
/** An extra is not installed by default, but it is meant to run. */
function inSections(root, sections, read) {
    return Object.entries(sections).flatMap(([section, role]) => {
        const neverShips = role === 'development' && !section.includes('optional');
        return (0,tree/* readSections */.jn)(root, { [section]: role }, read).map((each) => (neverShips ? { ...each, neverShips } : each));
    });
}
/** A range, a table with `version`, or a list of such tables. */
function readPoetryEntry(entry, role) {
    if (entry.name === 'python')
        return [];
    const ranges = [entry, ...entry.children].map((table) => (0,tree/* textOf */.b6)(table, 'version')).filter(Boolean);
    return [{ name: entry.name, requirement: entry.text || ranges.join('||'), line: entry.line, role }];
}

;// CONCATENATED MODULE: ./src/formats/manifests/index.ts












const EDITED = 2 * 1024 * 1024;
const manifests_GENERATED = 32 * 1024 * 1024;
const json = parsedBy(async (text) => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3343)]).then(__webpack_require__.bind(__webpack_require__, 3343))).parseJson(text));
const yaml = parsedBy(async (text) => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(3343)]).then(__webpack_require__.bind(__webpack_require__, 3343))).parseYaml(text));
const toml = parsedBy(async (text) => (await Promise.all(/* import() */[__webpack_require__.e(9605), __webpack_require__.e(8372)]).then(__webpack_require__.bind(__webpack_require__, 8372))).parseToml(text));
const xml = parsedBy(async (text) => (await Promise.all(/* import() */[__webpack_require__.e(2560), __webpack_require__.e(8887)]).then(__webpack_require__.bind(__webpack_require__, 8887))).parseXml(text));
const FORMATS = [
    format('npm', /package\.json/, EDITED, json(readPackageJson)),
    format('npm', /pnpm-workspace\.yaml/, EDITED, yaml(readPnpmWorkspace)),
    format('maven', /pom\.xml/, EDITED, xml(readPom)),
    format('maven', /[^/]+\.gradle(\.kts)?/, EDITED, readGradleScript),
    format('maven', /gradle\.properties/, EDITED, readGradleProperties),
    format('maven', /[^/]+\.versions\.toml/, EDITED, toml(readVersionCatalog)),
    format('pypi', /([^/]*(requirements|constraints)|requirements\/)[^/]*\.(txt|in)/, EDITED, readRequirements),
    format('pypi', /pyproject\.toml/, EDITED, toml(readPyproject)),
    format('pypi', /Pipfile/, EDITED, toml(readPipfile)),
    format('golang', /go\.mod/, EDITED, readGoMod),
    format('golang', /go\.sum/, manifests_GENERATED, readGoSum),
    format('cargo', /Cargo\.toml/, EDITED, toml(readCargoToml)),
    format('cargo', /Cargo\.lock/, manifests_GENERATED, toml(readCargoLock)),
    format('nuget', /[^/]+\.((cs|fs|vb)proj|props|targets)/, EDITED, xml(readMsBuild)),
    format('nuget', /packages\.config/, EDITED, xml(readPackagesConfig)),
    format('gem', /Gemfile|gems\.rb|[^/]+\.gemspec/, EDITED, readGemfile),
    ...locks/* LOCK_FORMATS */.zl.map((lock) => ({
        ...lock,
        maxBytes: manifests_GENERATED,
        read: (text) => (0,locks/* declarationsIn */.Rl)(lock, text),
    })),
];
/** The format of a manifest or lock file, told by its path. Naming the ecosystem saves trying the others. */
function manifestFormatOf(path, ecosystem) {
    return FORMATS.find((format) => (ecosystem ?? format.ecosystem) === format.ecosystem && format.paths.test(path));
}
/** A malformed file declares nothing. */
async function readManifest(format, path, bytes) {
    try {
        return await format.read((0,formats_text.decodeText)(bytes), path);
    }
    catch {
        return { declarations: [] };
    }
}
/** Puts a parser before a reader. Parsers are imported on first use, since most runs need none. */
function parsedBy(parse) {
    return (read) => async (text) => read(await parse(text));
}
function format(ecosystem, name, maxBytes, read) {
    return { ecosystem, paths: new RegExp(`(?:^|/)(?:${name.source})$`, 'i'), maxBytes, read };
}


/***/ }),

/***/ 4948:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ append),
/* harmony export */   Hr: () => (/* binding */ createRoot),
/* harmony export */   Lt: () => (/* binding */ select),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   jn: () => (/* binding */ readSections)
/* harmony export */ });
function createRoot() {
    return { name: '', line: 1, text: '', children: [] };
}
function append(parent, name, line, text = '') {
    const node = { name, line, text, children: [] };
    parent.children.push(node);
    return node;
}
/** The nodes at a path below `node`, such as `project/parent/version`, where `*` stands for any name. */
function select(node, path) {
    const childrenNamed = (parents, step) => parents.flatMap(({ children }) => children.filter(({ name }) => step === '*' || name === step));
    return path.split('/').reduce(childrenNamed, [node]);
}
function child(node, name) {
    return node.children.find((candidate) => candidate.name === name);
}
/** Empty when there is no such child. */
function textOf(node, name) {
    return child(node, name)?.text ?? '';
}
/** Reads the entries of the section at each path, with what the table says about that section. */
function readSections(root, sections, read) {
    return Object.entries(sections).flatMap(([path, about]) => select(root, `${path}/*`).flatMap((entry) => read(entry, about)));
}


/***/ })

};
