export const id = 9584;
export const ids = [9584];
export const modules = {

/***/ 8563:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ advisoryFinding),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   mZ: () => (/* binding */ ruleIdsOf),
/* harmony export */   nH: () => (/* binding */ UNDESCRIBED_ADVISORY)
/* harmony export */ });
/* unused harmony export severityOf */
/* harmony import */ var _versions_file_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7690);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9440);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3172);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9599);
/* harmony import */ var _blank_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7012);





const UNDESCRIBED_ADVISORY = {
    name: '',
    summary: '',
    score: null,
    cvssVersion: null,
    exploited: false,
    usedByMalware: false,
    mandated: false,
    fixable: false,
    rules: null,
};
/** A package whatever its version. A file that is no known package stands for itself. */
function identityOf(component, path) {
    const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_2__/* .parsePurl */ .$l)(component?.purl ?? '');
    if (purl)
        return (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_2__/* .packageKey */ .MO)(purl);
    return component?.name ? `product:${component.name.toLowerCase()}` : `file:${(0,_versions_file_names_js__WEBPACK_IMPORTED_MODULE_0__/* .maskVersions */ .ER)(path)}`;
}
function severityOf({ score, cvssVersion }) {
    if (score === null)
        return 'unknown';
    if (score >= 9 && cvssVersion !== 2)
        return 'critical';
    return score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
}
const RULE_OF_SEVERITY = { critical: 'SQ31104', high: 'SQ31105', medium: 'SQ31106', low: 'SQ31107', unknown: '' };
/** The rules that an advisory breaks. Some reports do not say, and then its flags and score do. */
function ruleIdsOf(advisory) {
    if (advisory.rules !== null)
        return advisory.rules;
    const { mandated, exploited, usedByMalware, score } = advisory;
    return [
        mandated && 'SQ31101',
        exploited && (score ?? 0) >= 7 && 'SQ31102',
        usedByMalware && 'SQ31103',
        RULE_OF_SEVERITY[severityOf(advisory)],
    ].filter((id) => Boolean(id));
}
function urlOf(id) {
    if (/^CVE-\d{4}-\d+$/i.test(id))
        return `https://nvd.nist.gov/vuln/detail/${id.toUpperCase()}`;
    if (/^GHSA(-\w{4}){3}$/i.test(id))
        return `https://github.com/advisories/${id}`;
    return /^[A-Z]+-[\w-]{1,60}$/.test(id) ? `https://osv.dev/vulnerability/${id}` : null;
}
function adviceFor({ declaredOnly, via }, fixable) {
    if (declaredOnly && via.length > 0) {
        return 'The report lists no copy of this version. Upgrade or remove the package that declares it, or edit the declaration if that package is yours. If nothing installs it later, waive the advisory.';
    }
    if (!fixable)
        return 'The report knows of no fix. Replace the package, or waive the advisory with a reason.';
    return declaredOnly
        ? 'The artifact asks for this version and has no copy of it. Ask for a version that has the fix.'
        : 'Update the package to a version that has the fix.';
}
function advisoryFinding(exposure, described, broken) {
    const { name, score, exploited, usedByMalware, mandated, fixable, summary } = described;
    const status = (0,_model_status_js__WEBPACK_IMPORTED_MODULE_4__/* .worstStatus */ .A4)(broken.map((rule) => rule.status));
    const [leading] = broken
        .filter((rule) => rule.status === status)
        .sort((a, b) => (a.priority ?? 5) - (b.priority ?? 5) || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.id, b.id));
    return (0,_blank_js__WEBPACK_IMPORTED_MODULE_3__/* .newFinding */ .iD)({
        ...exposure,
        assessment: 'vulnerabilities',
        title: summary || leading?.description || 'The package has a known vulnerability.',
        advice: adviceFor(exposure, fixable),
        url: urlOf(exposure.id),
        status,
        severity: severityOf(described),
        priority: leading?.priority ?? null,
        effort: leading?.effort ?? null,
        rules: broken.map((rule) => rule.id).sort(),
        advisory: { name, score, exploited, usedByMalware, mandated, fixable },
    });
}


/***/ }),

/***/ 8681:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ compareFindings),
/* harmony export */   Y: () => (/* binding */ withMalware)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1128);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9440);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9599);
/* harmony import */ var _versions_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7690);
/* harmony import */ var _blank_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7012);
/* harmony import */ var _exposures_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3420);






/** Gives each finding its state and fingerprint, and adds those that only the baseline has as fixed. */
function compareFindings(current, baseline, base = null) {
    const byKey = (observations = []) => (0,_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(observations, ({ key }) => key);
    const [now, before, onBase] = [byKey(current), byKey(baseline?.observations), byKey(base?.inventory.observations)];
    return [...new Set([...now.keys(), ...before.keys()])].flatMap((key) => {
        const own = sorted(now.get(key));
        const { existing, added, fixed } = pairUp(own, sorted(before.get(key)), baseline);
        const inherited = new Set(base ? pairUp(own, sorted(onBase.get(key)), base.inventory).existing : []);
        const inState = (state, group) => group.map((each) => base && inherited.has(each) && (state === 'new' || base.outranksBaseline)
            ? { ...each.finding, state: 'existing', inheritedFrom: base.version }
            : { ...each.finding, state });
        // The existing come first, so that they keep their fingerprints when another copy appears.
        const findings = [...inState('existing', existing), ...inState('new', added), ...inState('fixed', fixed)];
        for (const [occurrence, finding] of findings.entries())
            finding.fingerprint = (0,_blank_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprintOf */ .ax)(key, occurrence);
        return findings;
    });
}
function sorted(group = []) {
    return group.sort((a, b) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.finding.path, b.finding.path) || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(exactly(a), exactly(b)));
}
function exactly({ finding }) {
    return finding.advisory ? (finding.component?.version ?? '') : (finding.files[0]?.sha256 ?? '');
}
/** From the surest likeness to none at all, where only the counts are compared. */
const LIKENESSES = [
    exactly,
    ({ marks }) => marks.toSorted().join(),
    ({ finding }) => finding.path,
    () => '',
];
function pairUp(now, before, baseline) {
    const existing = new Set();
    const unpaired = new Set(before);
    for (const likeness of LIKENESSES) {
        if (unpaired.size === 0)
            break;
        const offers = (0,_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)([...unpaired].reverse(), likeness);
        for (const observation of now) {
            const alike = existing.has(observation) ? undefined : offers.get(likeness(observation));
            const index = alike?.findLastIndex((earlier) => accountsFor(earlier, observation)) ?? -1;
            for (const partner of index < 0 ? [] : (alike?.splice(index, 1) ?? [])) {
                unpaired.delete(partner);
                existing.add(observation);
            }
        }
    }
    const known = new Set(before.map(exactly));
    for (const observation of now) {
        if (baseline && !known.has(exactly(observation)) && wasPublishedSince(observation, baseline))
            existing.add(observation);
    }
    const added = now.filter((observation) => !existing.has(observation));
    // A file that gained a secret is new, but its earlier self is not fixed.
    return { existing: now.filter((each) => existing.has(each)), added, fixed: [...unpaired].slice(added.length) };
}
/** Whether the change brought in nothing that the earlier finding did not have. */
function accountsFor(earlier, now) {
    if (earlier.isDeclaredOnly && !now.isDeclaredOnly)
        return false;
    // The report no longer says which secrets the file holds, so they may be others.
    if (now.marks.length === 0 && earlier.marks.length > 0)
        return hasSameBytes(earlier, now);
    return (holdsAll(earlier.marks, now.marks) &&
        ((0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .reaches */ .O6)(earlier.finding.status, now.finding.status) || hasSameBytes(earlier, now)));
}
/** Where the bytes are the same, it is the service that has changed its mind. */
function hasSameBytes({ finding: earlier }, { finding }) {
    const known = new Set(earlier.files.map(({ sha256 }) => sha256));
    return finding.files.length > 0 && finding.files.every(({ sha256 }) => sha256 !== null && known.has(sha256));
}
function holdsAll(earlier, marks) {
    if (marks.length === 0)
        return true;
    const stock = (0,_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)(earlier, (mark) => mark);
    return marks.every((mark) => stock.get(mark)?.pop() !== undefined);
}
/** The baseline has the very package version, so the change did not bring the advisory in, unless it was triaged. */
function wasPublishedSince({ finding, isDeclaredOnly }, { holdings, declaredOnly }) {
    const { advisory, component, files, id } = finding;
    if (advisory === null || (!component?.version && !files[0]?.sha256))
        return false;
    const holders = component?.version ? [files[0]] : files;
    return holders
        .map((file) => (0,_exposures_js__WEBPACK_IMPORTED_MODULE_3__/* .holdingOf */ .JO)(component, file))
        .every((holding) => holdings.get(holding)?.includes(id) === false && (isDeclaredOnly || !declaredOnly.has(holding)));
}
/** Makes sure that each of these files has a failing malware finding. */
function withMalware(findings, malicious) {
    const contentOf = ({ path, sha256 }) => `${path}\n${sha256}`;
    const missing = new Map(malicious.map((file) => [contentOf(file), file]));
    const wanted = new Set(missing.keys());
    const known = findings.map((finding) => {
        const [file] = finding.files;
        if (finding.assessment !== 'malware' || finding.state === 'fixed' || !file)
            return finding;
        missing.delete(contentOf(file));
        return wanted.has(contentOf(file)) ? { ...finding, status: 'fail' } : finding;
    });
    const taken = new Set(findings.map(({ fingerprint }) => fingerprint));
    const occurrences = new Map();
    const added = [...missing.values()].map((file) => {
        const finding = (0,_blank_js__WEBPACK_IMPORTED_MODULE_2__/* .maliciousFileFinding */ .Mx)(file);
        const key = `${finding.id}\n${(0,_versions_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .maskVersions */ .ER)(file.path)}`;
        let occurrence = occurrences.get(key) ?? 0;
        while (taken.has((0,_blank_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprintOf */ .ax)(key, occurrence)))
            occurrence++;
        occurrences.set(key, occurrence + 1);
        return { ...finding, fingerprint: (0,_blank_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprintOf */ .ax)(key, occurrence) };
    });
    return [...known, ...added];
}


/***/ }),

/***/ 2533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   KC: () => (/* binding */ absenceAmong),
/* harmony export */   Pv: () => (/* binding */ withoutVersion),
/* harmony export */   pn: () => (/* binding */ bareNameOf),
/* harmony export */   uW: () => (/* binding */ copiesAmong),
/* harmony export */   zN: () => (/* binding */ foldName)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1128);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);


/** Packages that ship as files of their own. A Go, Rust or native dependency is compiled into the file that lists it. */
const UNLINKED_TYPES = new Set(['maven', 'npm', 'pypi', 'gem', 'nuget', 'composer']);
/** The index is made on first use. */
function copiesAmong(files) {
    let byName;
    return (name) => {
        if (byName === undefined) {
            byName = new Map();
            for (const file of files.values())
                if (file.component?.purl)
                    addTo(byName, bareNameOf(file.component.purl), file);
        }
        return byName.get(name) ?? [];
    };
}
/** Most lists keep one item, and an array that starts empty would take room for seventeen. */
function addTo(lists, key, item) {
    if (!lists.get(key)?.push(item))
        lists.set(key, [item]);
}
/** The name without its namespace, equal for all spellings of a package. Far cheaper than parsing the package URL. */
function bareNameOf(purl) {
    const path = withoutVersion(purl);
    const last = path.slice(path.lastIndexOf('/') + 1);
    return foldName(/[%:]/.test(last) ? ((0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(purl)?.name ?? last) : last);
}
function withoutVersion(purl) {
    return purl.replace(/(?<!\/)@.*|[?#].*/s, '');
}
function foldName(name) {
    return name.toLowerCase().replace(/[-_.]{2,}|[_.]/g, '-');
}
/** Tells whether the artifact has no copy of a package that one of its files declares. In doubt, it has one. */
function absenceAmong(copies) {
    const shipped = new Map();
    return (component) => {
        const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(component?.purl ?? '');
        if (!component || !purl || !UNLINKED_TYPES.has(purl.type))
            return false;
        const name = foldName(purl.name);
        const known = (0,_maps_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .k)(shipped, name, () => new Set(copies(name).flatMap(labelsOf)));
        const family = familyOf(purl);
        if (component.version === '')
            return !known.has(family);
        return !known.has(`${family}@${component.version}`) && !known.has(`${family}@`);
    };
}
function labelsOf({ component }) {
    const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(component?.purl ?? '');
    return purl ? [familyOf(purl), `${familyOf(purl)}@${component?.version}`] : [];
}
/** Leaves out Maven's group, which the service guesses or omits for a jar without metadata. */
function familyOf({ type, namespace }) {
    return type === 'maven' ? type : `${type}/${namespace.toLowerCase()}`;
}


/***/ }),

/***/ 3420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JO: () => (/* binding */ holdingOf),
/* harmony export */   Rd: () => (/* binding */ softwareIn),
/* harmony export */   Uj: () => (/* binding */ observeAdvisories),
/* harmony export */   pW: () => (/* binding */ holdersOf)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1128);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9440);
/* harmony import */ var _advisories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8563);
/* harmony import */ var _copies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2533);




// Which advisories are in which packages and files.
/** Names one version of a package; where the version is unknown, only the same bytes are the same package. */
function holdingOf(component, file) {
    return `${(0,_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(component, file?.path ?? '')}@${component?.version || (file?.sha256 ?? '')}`;
}
/** Each file, then each dependency with the file that declares it. */
function* softwareIn({ files, dependencies }) {
    const undeclared = new Set(dependencies.values());
    for (const [fileId, file] of files)
        yield { software: file, file, fileId };
    for (const [fileId, file] of files) {
        for (const id of file.dependencyIds) {
            const software = dependencies.get(id);
            if (software === undefined)
                continue;
            undeclared.delete(software);
            yield { software, file, fileId };
        }
    }
    for (const software of undeclared)
        yield { software, file: undefined, fileId: '' };
}
function exposuresIn(report) {
    const exposures = [];
    const byPackage = new Map();
    const mentioned = new Set();
    for (const occurrence of softwareIn(report)) {
        const { component, active, triaged } = occurrence.software;
        for (const id of triaged)
            mentioned.add(id);
        if (active.length === 0)
            continue;
        const identity = (0,_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(component, occurrence.file?.path ?? '');
        const own = (0,_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .k)(byPackage, `${identity}\n${component?.version ?? ''}`, () => new Map());
        for (const id of active) {
            if (own.get(id)?.occurrences.push(occurrence))
                continue;
            const exposure = { id, identity, occurrences: [occurrence] };
            own.set(id, exposure);
            exposures.push(exposure);
            mentioned.add(id);
        }
    }
    for (const [id, { rules: broken }] of report.advisories) {
        if (broken?.length && !mentioned.has(id))
            exposures.push({ id, identity: '', occurrences: [] });
    }
    return exposures;
}
function observeAdvisories(report, rules, copies) {
    const explained = new Map();
    const isAbsent = (0,_copies_js__WEBPACK_IMPORTED_MODULE_2__/* .absenceAmong */ .KC)(copies);
    let last = { occurrences: [], holders: holdersOf([]) };
    const observations = exposuresIn(report).map(({ id, identity, occurrences }) => {
        const described = report.advisories.get(id) ?? _advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .UNDESCRIBED_ADVISORY */ .nH;
        const broken = (0,_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleIdsOf */ .mZ)(described).flatMap((ruleId) => rules.get(ruleId) ?? []);
        for (const rule of broken) {
            const fileIds = (0,_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .k)(explained, rule.id, () => new Set());
            for (const { fileId } of occurrences)
                fileIds.add(fileId);
        }
        // A package's advisories are mostly in the same files, and then share one list of them.
        const isAsLast = occurrences.length === last.occurrences.length && occurrences.every((each, at) => each === last.occurrences[at]);
        if (!isAsLast)
            last = { occurrences, holders: holdersOf(occurrences) };
        const component = occurrences[0]?.software.component ?? null;
        const isDeclaredOnly = occurrences.every(({ software, file }) => software !== file);
        const declaredOnly = isDeclaredOnly && occurrences[0]?.file !== undefined && isAbsent(component);
        const exposure = { id, component, declaredOnly, ...last.holders };
        return {
            finding: (0,_advisories_js__WEBPACK_IMPORTED_MODULE_1__/* .advisoryFinding */ .Jt)(exposure, described, broken),
            key: `${id}\n${identity}`,
            marks: [],
            isDeclaredOnly,
        };
    });
    return { observations, explained };
}
/** The files that are the package come before those that only declare it. */
function holdersOf(occurrences) {
    const declares = ({ software, file }) => Number(software !== file);
    const sorted = occurrences.toSorted((a, b) => declares(a) - declares(b) || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.file?.path ?? '', b.file?.path ?? ''));
    const files = new Map();
    const via = new Map();
    for (const { software, file } of sorted) {
        if (file === undefined)
            continue;
        files.set(`${file.path}\n${file.sha256}`, { path: file.path, sha256: file.sha256 });
        if (software !== file && file.path !== '' && file.component)
            via.set(holdingOf(file.component, file), file.component);
    }
    return { files: [...files.values()], via: [...via.values()] };
}


/***/ }),

/***/ 6535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ takeInventory),
  M: () => (/* binding */ unlistedIn)
});

// EXTERNAL MODULE: ./src/core/gate/path-pattern.ts
var path_pattern = __webpack_require__(5495);
// EXTERNAL MODULE: ./src/core/model/report.ts
var model_report = __webpack_require__(7095);
// EXTERNAL MODULE: ./src/core/versions/file-names.ts + 1 modules
var file_names = __webpack_require__(7690);
// EXTERNAL MODULE: ./src/core/findings/blank.ts
var blank = __webpack_require__(7012);
// EXTERNAL MODULE: ./src/core/findings/copies.ts
var findings_copies = __webpack_require__(2533);
// EXTERNAL MODULE: ./src/core/findings/exposures.ts
var exposures = __webpack_require__(3420);
// EXTERNAL MODULE: ./src/core/maps.ts
var maps = __webpack_require__(1128);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/placement/installed-package.ts
var installed_package = __webpack_require__(1052);
// EXTERNAL MODULE: ./src/core/placement/manifest.ts
var manifest = __webpack_require__(9978);
// EXTERNAL MODULE: ./src/core/placement/repo-path.ts
var repo_path = __webpack_require__(6819);
// EXTERNAL MODULE: ./src/core/placement/requirement.ts
var placement_requirement = __webpack_require__(6412);
;// CONCATENATED MODULE: ./src/core/findings/graph.ts







/** More versions of one package are left out, which keeps the work linear. */
const MAX_VERSIONS = 100;
/** The part of the report's graph that leads to these findings. Only that part is parsed and kept. */
function graphOf(report, copies, findings) {
    const names = namesLeadingTo(findings, report, copies);
    const packages = new Map();
    const ofFile = new Map();
    for (const name of names) {
        for (const file of copies(name)) {
            const shipped = addCopy(packages, file);
            if (shipped)
                ofFile.set(file, shipped);
        }
    }
    const resolve = resolverAmong(packages, ofFile);
    for (const [file, shipped] of ofFile) {
        const needed = neededBy(report, file);
        const present = needed.filter(({ purl }) => copies((0,findings_copies/* bareNameOf */.pn)(purl)).length > 0);
        const found = present.flatMap((wanted) => resolve(wanted, file.path) ?? []);
        shipped.doubt = Math.max(shipped.doubt, needed.length / Math.max(1, present.length));
        if (found.length === 0)
            continue;
        if (shipped.dependencies.length === 0)
            shipped.dependencies = [...found];
        else
            for (const dependency of found)
                shipped.dependencies.push(dependency);
    }
    for (const file of report.files.values())
        if (file.path === '')
            return { root: file.component, packages };
    return { root: null, packages };
}
/** The bare names of the findings' packages, and of all that declare one of them, however indirectly. */
function namesLeadingTo(findings, report, copies) {
    const declarers = new Map();
    for (const file of report.files.values()) {
        // The artifact's own declarations are left out: the repository has them, with their lines.
        if (file.dependencyIds.length === 0 || file.path === '' || !file.component?.purl)
            continue;
        const declarer = (0,findings_copies/* bareNameOf */.pn)(file.component.purl);
        for (const { purl } of neededBy(report, file)) {
            const name = (0,findings_copies/* bareNameOf */.pn)(purl);
            if (copies(name).length > 0)
                (0,findings_copies/* addTo */.DN)(declarers, name, declarer);
        }
    }
    const names = new Set();
    for (const { component, path, via } of findings) {
        if (component)
            names.add(component.purl ? (0,findings_copies/* bareNameOf */.pn)(component.purl) : nameByPath(component, path));
        for (const { purl } of via)
            names.add((0,findings_copies/* bareNameOf */.pn)(purl));
    }
    // A set's loop also visits what is added on the way.
    for (const name of names)
        for (const declarer of declarers.get(name) ?? [])
            names.add(declarer);
    return names;
}
function nameByPath(component, path) {
    return (0,findings_copies/* foldName */.zN)((0,installed_package/* packageOf */.w)(component, path)?.name ?? '');
}
/** What a package needs for its own tests and build never comes along with it. */
function neededBy({ dependencies }, { dependencyIds }) {
    return dependencyIds.flatMap((id) => {
        const { component, isForDevelopment } = dependencies.get(id) ?? {};
        return component?.purl && !isForDevelopment ? component : [];
    });
}
function addCopy(packages, { component, path }) {
    const purl = component && path !== '' ? (0,installed_package/* packageOf */.w)(component, '') : null;
    if (!component || !purl)
        return null;
    const [key, depth] = [(0,model_purl/* packageKey */.MO)(purl), path.split('node_modules').length];
    const versions = packages.get(key) ?? [];
    const known = versions.find(({ version }) => version === purl.version);
    if (known)
        return Object.assign(known, { depth: Math.min(known.depth, depth) });
    if (versions.length >= MAX_VERSIONS)
        return null;
    const shipped = { component, key, version: purl.version, depth, doubt: 1, dependencies: [] };
    (0,findings_copies/* addTo */.DN)(packages, key, shipped);
    return shipped;
}
/** Finds the one copy that answers a declaration. */
function resolverAmong(packages, ofFile) {
    const namesakes = new Map();
    // Most declarations spell a package as its copy does, and then need no parsing.
    for (const { component, key } of ofFile.values())
        namesakes.set((0,findings_copies/* withoutVersion */.Pv)(component.purl), packages.get(key));
    let installed;
    function namesakesOf(text) {
        const purl = (0,model_purl/* parsePurl */.$l)(text);
        if (!purl)
            return undefined;
        // The service leaves out the group of some jars.
        const withoutGroup = purl.type === 'maven' ? packages.get((0,model_purl/* packageKey */.MO)({ ...purl, namespace: '' })) : undefined;
        return packages.get((0,model_purl/* packageKey */.MO)(purl)) ?? withoutGroup;
    }
    /** Node.js takes the copy in the nearest `node_modules` above. */
    function nearestCopy(key, declaredIn) {
        if (installed === undefined) {
            installed = new Map();
            for (const [{ path }, copy] of ofFile) {
                if (packages.get(copy.key)?.[1])
                    installed.set(`${copy.key}\n${installerOf(path)}`, copy);
            }
        }
        for (const folder of (0,repo_path/* foldersAbove */.Zv)(declaredIn.replaceAll('\\', '/'))) {
            const nearest = installed.get(`${key}\n${folder}`);
            if (nearest)
                return nearest;
        }
        return undefined;
    }
    return ({ purl, version }, declaredIn) => {
        const versions = (0,maps/* remember */.k)(namesakes, (0,findings_copies/* withoutVersion */.Pv)(purl), () => namesakesOf(purl)) ?? [];
        const [first, second] = versions;
        const nearest = first && second && nearestCopy(first.key, declaredIn);
        const [only, rival] = (nearest ? [nearest] : versions).filter((copy) => answers(copy, version));
        return rival ? undefined : only;
    };
}
/** Another version may have won over the declared one. But the declared one may as well be optional. */
function answers({ key, version }, requirement) {
    if (requirement === '' || requirement === version)
        return true;
    const ecosystem = (0,manifest/* ecosystemOf */.Mg)((0,manifest/* typeOfKey */.Jh)(key));
    return ecosystem !== undefined && (0,placement_requirement/* fitOf */.Zo)(ecosystem, requirement, version) !== 'excluded';
}
/** The folder whose `node_modules` holds the file, or null. */
function installerOf(path) {
    const end = `/${path.replaceAll('\\', '/')}`.lastIndexOf('/node_modules/');
    return end < 0 ? null : path.replaceAll('\\', '/').slice(0, Math.max(0, end - 1));
}

// EXTERNAL MODULE: ./src/core/findings/rules.ts
var findings_rules = __webpack_require__(6917);
;// CONCATENATED MODULE: ./src/core/findings/inventory.ts








function takeInventory(report, role) {
    const rules = new Map([...report.rules].map(([id, rule]) => [id, (0,findings_rules/* rateRule */.h)(rule, report.assessments)]));
    const copies = (0,findings_copies/* copiesAmong */.uW)(report.files);
    const { observations: advisories, explained } = (0,exposures/* observeAdvisories */.Uj)(report, rules, copies);
    const violations = observeRules(report, rules, explained);
    const observations = [...advisories, ...violations, ...observeUnruledMalware(report, violations)];
    const findings = observations.map(({ finding }) => finding);
    return {
        observations,
        graph: role === 'subject' && findings.length > 0 ? graphOf(report, copies, findings) : model_report/* NO_GRAPH */.l,
        globLikePaths: [...report.files.values()].map(({ path }) => path).filter(path_pattern/* looksLikeGlob */.AO),
        unlisted: unlistedIn(report),
        ruleStatuses: new Map([...rules].map(([id, { status }]) => [id, status])),
        ...(role === 'baseline' ? holdingsOf(report) : { holdings: new Map(), declaredOnly: new Set() }),
    };
}
function unlistedIn({ rules, files, dependencies, advisories }) {
    const lacks = (listed, ids) => ids.some((id) => !listed.has(id));
    if ([...rules.values()].some(({ fileIds }) => lacks(files, fileIds)))
        return 'files';
    if ([...files.values()].some(({ dependencyIds }) => lacks(dependencies, dependencyIds)))
        return 'dependencies';
    return [...files.values(), ...dependencies.values()].some(({ active }) => lacks(advisories, active))
        ? 'advisories'
        : null;
}
function holdingsOf(report) {
    const holdings = new Map();
    const declaredOnly = new Set();
    for (const { software, file } of (0,exposures/* softwareIn */.Rd)(report)) {
        const holding = (0,exposures/* holdingOf */.JO)(software.component, file);
        const earlier = holdings.get(holding);
        // All files come before the dependencies that they declare.
        if (earlier === undefined && software !== file)
            declaredOnly.add(holding);
        if (earlier === undefined || software.triaged.length > 0) {
            holdings.set(holding, earlier?.length ? [...new Set([...earlier, ...software.triaged])] : software.triaged);
        }
    }
    return { holdings, declaredOnly };
}
function observeRules(report, rules, explained) {
    const evidence = new Map();
    for (const secret of report.secrets) {
        for (const fileId of secret.fileIds) {
            const found = evidence.get(`${secret.rule}\n${fileId}`) ?? [];
            found.push(secret);
            evidence.set(`${secret.rule}\n${fileId}`, found);
        }
    }
    return [...rules.values()].flatMap((rule) => (rule.fileIds.length > 0 ? rule.fileIds : [''])
        .filter((fileId) => !explained.get(rule.id)?.has(fileId))
        .map((fileId) => observeRule(rule, report.files.get(fileId), evidence.get(`${rule.id}\n${fileId}`) ?? [])));
}
function observeRule(rule, file, secrets) {
    const { id, assessment, description, severity, priority, effort } = rule;
    const isExcused = rule.status === 'fail' && rule.hasExclusions && file?.passes === true;
    const lines = [...new Set(secrets.flatMap(({ line }) => line ?? []))].sort((a, b) => a - b);
    const finding = (0,blank/* newFinding */.iD)({
        ...{ id, assessment, severity, priority, effort, lines },
        title: description || `The file breaks rule ${id}.`,
        status: assessment === 'malware' && file?.malicious ? 'fail' : isExcused ? 'pass' : rule.status,
        rules: [id],
        files: file ? [{ path: file.path, sha256: file.sha256 }] : [],
        component: file?.path && file.component?.purl ? file.component : null,
    });
    return { finding, key: `${id}\n${(0,file_names/* maskVersions */.ER)(finding.path)}`, marks: secrets.map(({ mark }) => mark) };
}
/** Malware is a failing finding even where no rule fails it. */
function observeUnruledMalware(report, violations) {
    const contentOf = ({ path, sha256 }) => `${path}\n${sha256}`;
    const named = new Set(violations
        .flatMap(({ finding }) => (finding.assessment === 'malware' && finding.status === 'fail' ? finding.files : []))
        .map(contentOf));
    const observations = [];
    for (const { software, file } of (0,exposures/* softwareIn */.Rd)(report)) {
        if (!software.malicious || (file && named.has(contentOf(file))))
            continue;
        const found = (0,blank/* maliciousFileFinding */.Mx)(file ?? { path: '', sha256: null });
        const title = software === file ? found.title : 'The service classifies this dependency as malicious.';
        const finding = { ...found, title, component: software.component };
        observations.push({ finding, key: `${finding.id}\n${(0,file_names/* maskVersions */.ER)(finding.path)}`, marks: [] });
    }
    return observations;
}


/***/ }),

/***/ 6917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ rateRule)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9599);

const ASSESSMENT_OF_CATEGORY = new Map([
    ..._model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ.map((name) => [name, name]),
    ['threats', 'malware'],
    ['containers', 'hardening'],
]);
/**
 * Gives a rule its assessment: the one that lists it, else that of its category. The hunting, integrity and signature
 * rules, and any of a category that we do not know, count as tampering.
 */
function rateRule(rule, assessments) {
    const byCategory = ASSESSMENT_OF_CATEGORY.get(rule.category.toLowerCase()) ?? 'tampering';
    const listing = _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ.find((name) => assessments[name]?.rules.has(rule.id));
    const listed = (listing && assessments[listing]?.rules.get(rule.id)) ?? 'pass';
    // A rule that does not fail the build has the status `pass` even where its assessment warns of it.
    const status = rule.status === 'pass' && listed !== 'pass' ? 'warning' : rule.status;
    return { ...rule, status, assessment: byCategory === 'malware' ? byCategory : (listing ?? byCategory) };
}


/***/ }),

/***/ 9584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ judgeReports),
/* harmony export */   judgeStoredRelease: () => (/* binding */ judgeStoredRelease),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _findings_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8681);
/* harmony import */ var _findings_inventory_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6535);
/* harmony import */ var _model_analysis_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2615);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9599);
/* harmony import */ var _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8813);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2109);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3719);







function digestOf(report, role) {
    const { artifact, engine, timestamp, status, assessments, unexamined, holdsPrivateKey } = report;
    const summary = { artifact, engine, timestamp, status, assessments, unexamined, holdsPrivateKey };
    return { ...summary, ...(0,_findings_inventory_js__WEBPACK_IMPORTED_MODULE_1__/* .takeInventory */ .O)(report, role) };
}
const UNKNOWN_CHECK = {
    level: 'warning',
    message: 'The Portal reports a kind of check that this version of artifact-gate does not know, so nothing can lift it.',
};
/** Draws the findings from the reports, be they the Portal's or saved ones, and has the verdict decided. */
function judgeReports(reports, terms, policy, today) {
    const [report, diff] = [(0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.report), (0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.diff)];
    const checks = combinedChecks((0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.checks), report, diff);
    const gaps = {};
    for (const name of ['report', 'baseline', 'base', 'diff']) {
        const each = reports[name];
        if (each instanceof _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .JR && each.why !== 'unneeded')
            gaps[name] = each;
    }
    if (report === null && (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .needsFullReport */ .H5)(policy))
        gaps.report ??= new _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .JR('not-given', 'No full report was read.');
    if (report?.unlisted) {
        gaps.report = new _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .Missing */ .JR('refused', `The full report refers to ${report.unlisted} that it does not list.`);
    }
    const base = (0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.base ?? _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNEEDED */ .Jn);
    const root = checks.artifact.malicious ? [{ path: '', sha256: checks.artifact.sha256 }] : [];
    // Without the list of today's findings, those of the baseline cannot be called fixed.
    const compared = (0,_findings_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareFindings */ .E)(report?.observations ?? [], gaps.report ? null : (0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.baseline), base && { version: base.version, inventory: base.report, outranksBaseline: terms.lifts !== 'baseline' });
    const findings = (0,_findings_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .withMalware */ .Y)(compared, [...root, ...(diff?.malicious ?? [])]);
    const facts = {
        ...terms,
        checks,
        gaps,
        assessed: (0,_missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .present */ .Eb)(reports.checks) !== null || report !== null,
        findings: terms.revise?.(findings) ?? findings,
        ruleStatuses: report?.ruleStatuses ?? new Map(),
        globLikePaths: [...(report?.globLikePaths ?? []), ...(diff?.malicious ?? []).map(({ path }) => path)],
    };
    const time = checks.timestamp ?? report?.timestamp ?? null;
    const judgement = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .decideVerdict */ .A)(facts, policy, today);
    const meetsUnknown = judgement.checks.some(({ kind, blocking }) => kind === 'other' && blocking);
    return {
        ...judgement,
        notes: meetsUnknown ? [...judgement.notes, UNKNOWN_CHECK] : judgement.notes,
        analysis: { time: time === null ? null : new Date(time).toISOString(), engine: report?.engine || null },
        scanStatus: checks.scanStatus,
        unexamined: report?.unexamined ?? checks.unexamined,
        changes: diff?.changes ?? null,
    };
}
/** The checks report, completed from the others where it is absent or says less. */
function combinedChecks(checks, report, diff) {
    const own = checks ?? {
        timestamp: null,
        scanStatus: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .worstStatus */ .A4)([report?.status ?? 'pass', diff?.status ?? 'pass']),
        artifact: report?.artifact ?? { name: '', size: null, sha256: null, malicious: false },
        assessments: report?.assessments ?? {},
        repro: null,
        checks: report ? [{ kind: 'analysis', status: report.status, label: '', reference: '', ofRepro: false }] : [],
        unexamined: null,
    };
    const listed = (0,_model_analysis_js__WEBPACK_IMPORTED_MODULE_6__/* .baselineDiff */ .DL)(own)?.status ?? (checks && 'pass');
    if (diff === null || (listed && (0,_model_status_js__WEBPACK_IMPORTED_MODULE_5__/* .reaches */ .O6)(listed, diff.status)))
        return own;
    return {
        ...own,
        checks: [...own.checks, { kind: 'diff', status: diff.status, label: '', reference: '', ofRepro: false }],
    };
}
/** The verdict that decides whether a release that has not shipped is accepted: on its own, without `only-new`. */
function judgeStoredRelease(reports, subject, policy, today) {
    const terms = { subject, lifts: 'nothing', diff: 'unwanted', wantsRepro: false };
    const judged = judgeReports({ ...reports, baseline: _missing_reports_js__WEBPACK_IMPORTED_MODULE_2__/* .UNNEEDED */ .Jn }, terms, policy, today);
    // The findings that could not be read might have been let through.
    const { waivers, advisories } = (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .mayExcuse */ .R1)(policy);
    const isInDoubt = judged.verdict === 'fail' && !judged.findingsComplete && (waivers || advisories);
    return isInDoubt ? { ...judged, verdict: 'error' } : judged;
}


/***/ }),

/***/ 5654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jv: () => (/* binding */ isOverdue),
/* harmony export */   OX: () => (/* binding */ ALWAYS_BLOCKING),
/* harmony export */   t4: () => (/* binding */ judgeFinding),
/* harmony export */   z0: () => (/* binding */ reachesByStatus)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9599);
/* harmony import */ var _fail_on_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9281);
/* harmony import */ var _fix_by_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7412);
/* harmony import */ var _severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);




/** What blocks in a development dependency under any policy: it runs on the machines that hold the keys. */
const ALWAYS_BLOCKING = ['malware', 'tampering'];
const INCOMPLETE = 'the report is incomplete, so nothing is lifted';
function judgeFinding(finding, bar, relief) {
    if (finding.state === 'fixed')
        return { ...finding, why: 'fixed since the baseline' };
    const { reached, why } = reachOf(finding, bar, relief.complete);
    const applied = relief.waivers.apply(finding, rulesToWaive(finding, bar, relief));
    if (!reached)
        return { ...finding, ...applied, why };
    const lift = liftOf(finding, applied.waiver, relief);
    if (lift.by !== null && relief.complete)
        return { ...finding, ...applied, liftedBy: lift.by, why: lift.why };
    return { ...finding, ...applied, blocking: true, why: lift.by === null ? (lift.why ?? why) : INCOMPLETE };
}
function reachesByStatus({ status }, { level, isReached }) {
    return isReached && (0,_fail_on_js__WEBPACK_IMPORTED_MODULE_0__/* .blocksAt */ .SP)(status, level);
}
function reachOf(finding, bar, isComplete) {
    const byStatus = { reached: reachesByStatus(finding, bar), why: whyByStatus(finding, bar) };
    const { severity } = bar;
    // A rule that passes, with no open advisory behind it, may be what the Portal's triage left.
    if (severity === undefined || (finding.advisory === null && finding.status === 'pass'))
        return byStatus;
    const threat = (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(finding);
    if (threat.score >= _severity_js__WEBPACK_IMPORTED_MODULE_2__/* .LOWEST_SCORE */ ._9[severity]) {
        return { reached: true, why: `${threat.isScored ? 'its score' : "the service's rating"} reaches ${severity}` };
    }
    if ((0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .reachesSeverity */ .$U)(threat, severity)) {
        return {
            reached: true,
            why: `${threat.mandated ? 'its patch is mandated' : 'used by malware'}, whatever its score`,
        };
    }
    if (!threat.isScored)
        return finding.advisory ? { ...byStatus, why: `no score, and ${byStatus.why}` } : byStatus;
    if (byStatus.reached && !isComplete)
        return { reached: true, why: INCOMPLETE };
    return { reached: false, why: `its score is below ${severity}` };
}
function whyByStatus(finding, bar) {
    const { status, assessment } = finding;
    if (assessment === 'unknown')
        return `no verdict, which fail-on ${bar.isReached ? 'blocks' : 'lets through'}`;
    if (assessment === 'policy')
        return finding.id === 'denied' ? 'the policy denies it' : 'the policy has a minimum age';
    if (status === 'pass')
        return 'the service does not object';
    if (bar.level === 'never')
        return `fail-on has ${assessment}=never`;
    if (status === 'fail')
        return 'the service fails it';
    return reachesByStatus(finding, bar) ? 'the service warns, and fail-on blocks warnings' : 'the service only warns';
}
/** A waiver by `rule` has to name each rule that makes the finding block, and a stricter level adds rules. */
function rulesToWaive(finding, bar, { ruleStatuses }) {
    const isByScore = bar.severity !== undefined && (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(finding).score >= _severity_js__WEBPACK_IMPORTED_MODULE_2__/* .LOWEST_SCORE */ ._9[bar.severity];
    const isByWarning = bar.level === 'warning' && reachesByStatus(finding, bar);
    const needed = isByScore ? 'pass' : isByWarning ? 'warning' : finding.status;
    return finding.rules.filter((rule) => (0,_model_status_js__WEBPACK_IMPORTED_MODULE_3__/* .reaches */ .O6)(ruleStatuses.get(rule) ?? 'fail', needed));
}
/** What lifts a finding that reaches its level. Where nothing does, `why` is set if one might have expected it. */
function liftOf(finding, waiver, relief) {
    if (waiver && !waiver.expired)
        return { by: 'waiver', why: `waived until ${waiver.expires}` };
    if (relief.easesDevelopment && finding.development && !ALWAYS_BLOCKING.some((topic) => topic === finding.assessment))
        return { by: 'development', why: 'only for development, where only malware and tampering block' };
    const isOld = relief.onlyNew && finding.state === 'existing';
    const deadline = isOld ? (0,_fix_by_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineOf */ .G0)(finding, relief.fixBy) : undefined;
    // A release may have shipped the finding only because of its waiver, so that one's end must count.
    const obstacle = waiver
        ? `its waiver expired on ${waiver.expires}`
        : isOld
            ? debtObstacle(finding, relief)
            : undefined;
    const isExcused = relief.onlyFixable && (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .awaitsFix */ .lk)(finding);
    if (isOld && obstacle === undefined) {
        return { by: 'only-new', why: `lifted by only-new${deadline && !isExcused ? ` until ${deadline}` : ''}` };
    }
    if (isExcused)
        return { by: 'only-fixable', why: 'the report lists no fix, so lifted by only-fixable' };
    const isExploited = relief.onlyFixable && finding.advisory?.fixable === false && (0,_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(finding).exploited;
    return { by: null, why: obstacle ?? (isExploited ? 'the report lists no fix, but it is exploited' : undefined) };
}
/** Why `only-new` does not lift an existing finding. */
function debtObstacle(finding, relief) {
    if (finding.assessment === 'malware')
        return 'only-new never lifts malware';
    if (!relief.baselineLifts && finding.inheritedFrom === undefined)
        return 'old, but the baseline lifts nothing';
    return isOverdue(finding, relief) ? `old, but its fix-by day was ${(0,_fix_by_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineOf */ .G0)(finding, relief.fixBy)}` : undefined;
}
function isOverdue(finding, { onlyNew, fixBy, today }) {
    return onlyNew && finding.state === 'existing' && ((0,_fix_by_js__WEBPACK_IMPORTED_MODULE_1__/* .deadlineOf */ .G0)(finding, fixBy) ?? today) < today;
}


/***/ }),

/***/ 3719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ decideVerdict)
});

// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
// EXTERNAL MODULE: ./src/core/versions/approval.ts
var approval = __webpack_require__(1270);
// EXTERNAL MODULE: ./src/core/gate/fail-on.ts
var fail_on = __webpack_require__(9281);
// EXTERNAL MODULE: ./src/core/gate/fix-by.ts
var fix_by = __webpack_require__(7412);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var gate_policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/gate/severity.ts
var severity = __webpack_require__(1164);
// EXTERNAL MODULE: ./src/core/gate/ruling.ts
var ruling = __webpack_require__(5654);
;// CONCATENATED MODULE: ./src/core/gate/topics.ts




/** Judges one assessment together with its findings. */
function judgeTopic(topic, assessment, own, { level, severity }, relief) {
    const open = own.filter(({ state }) => state !== 'fixed');
    const status = open.some((finding) => finding.status === 'fail') ? 'fail' : (assessment?.status ?? 'pass');
    const bar = { level, severity, isReached: (0,fail_on/* blocksAt */.SP)(status, level) };
    const findings = own.map((finding) => (0,ruling/* judgeFinding */.t4)(finding, bar, relief));
    const blocking = findings.filter((finding) => finding.blocking);
    const cause = blocking.length > 0 && relief.complete
        ? whyFindingsBlock(topic, blocking, relief)
        : whyNotLifted(assessment, open, blocking, bar, relief);
    if (cause === null) {
        const outcome = findings.some(({ liftedBy }) => liftedBy !== null) ? 'lifted' : 'allowed';
        return { status, outcome, reason: '', findings };
    }
    const isByStatus = bar.isReached && (severity === undefined || blocking.length === 0 || !relief.complete);
    const lead = isByStatus
        ? `The status is ${status}, which reaches the \`fail-on\` level.`
        : `Its findings reach the \`fail-on\` level, \`${topic}=${severity}\`.`;
    return { status, outcome: 'blocks', reason: `${lead} ${cause}`.trim(), findings };
}
const PACKAGE_REASONS = {
    policy: "A package breaks `min-age` or `deny` under the policy's `dependencies`.",
    unknown: 'The catalogue has no verdict for them, and `fail-on` has a level for `unknown`.',
};
/** For the topics that are no assessment of the service. An unknown package is neither good nor bad, so any level blocks it. */
function judgePackages(topic, all, isReached, relief) {
    const findings = all
        .filter(({ assessment }) => assessment === topic)
        .map((finding) => (0,ruling/* judgeFinding */.t4)(finding, { level: 'warning', isReached }, relief));
    return {
        findings,
        blocks: findings.some(({ blocking }) => blocking) ? [{ topic, reason: PACKAGE_REASONS[topic] }] : [],
    };
}
function whyFindingsBlock(topic, blocking, relief) {
    const expired = blocking.find(({ waiver }) => waiver?.expired);
    if (expired)
        return `The waiver for ${expired.id} expired on ${expired.waiver?.expires}.`;
    if (topic === 'malware') {
        return relief.onlyNew && blocking.some(({ state }) => state === 'existing') ? '`only-new` never lifts malware.' : '';
    }
    const isLate = blocking.some((finding) => (0,ruling/* isOverdue */.Jv)(finding, relief));
    return isLate ? 'A `fix-by` day has passed, so `only-new` no longer lifts what was due by then.' : '';
}
/** Null when findings that do not block account for all that the assessment holds against the artifact. */
function whyNotLifted(assessment, open, blocking, bar, { complete }) {
    // Where only a severity level is left in doubt, there is no verdict; `gapProblem` says so.
    if (!complete) {
        return bar.isReached || blocking.length > 0 ? 'Its findings could not be read, so nothing is lifted.' : null;
    }
    const behind = open.filter((finding) => (0,ruling/* reachesByStatus */.z0)(finding, bar));
    const worst = (0,model_status/* worstStatus */.A4)(behind.map(({ status }) => status));
    if (bar.isReached && (behind.length === 0 || !(0,model_status/* reaches */.O6)(worst, assessment?.status ?? 'pass'))) {
        return 'The report has no finding that accounts for it, so nothing lifts it.';
    }
    const found = new Set(open.flatMap(({ rules }) => rules));
    const counts = (rule, status) => (bar.isReached && (0,fail_on/* blocksAt */.SP)(status, bar.level)) || (0,severity/* ruleReachesSeverity */.hO)(rule, bar.severity);
    const [missing] = [...(assessment?.rules ?? [])].find(([rule, status]) => counts(rule, status) && !found.has(rule)) ?? [];
    return missing === undefined ? null : `The report has no finding for rule ${missing}, so nothing lifts it.`;
}

// EXTERNAL MODULE: ./src/core/gate/waivers.ts + 1 modules
var gate_waivers = __webpack_require__(4763);
;// CONCATENATED MODULE: ./src/core/gate/verdict.ts










/** The one function that gives a verdict, from the reports, the policy and the day. */
function decideVerdict(facts, policy, today) {
    const { failOn, onlyNew, onlyFixable, fixBy, waivers, aliases } = policy;
    const matcher = new gate_waivers/* WaiverMatcher */.j(waivers, facts.subject, today, facts.globLikePaths ?? [], aliases);
    const relief = {
        onlyNew: onlyNew && facts.lifts !== 'nothing',
        baselineLifts: facts.lifts === 'baseline',
        onlyFixable,
        easesDevelopment: policy.dependencies?.development === 'malware',
        fixBy,
        today,
        waivers: matcher,
        ruleStatuses: facts.ruleStatuses,
        complete: facts.gaps.report === undefined,
    };
    const topics = model_status/* ASSESSMENTS */.kZ.map((name) => {
        const own = facts.findings.filter(({ assessment }) => assessment === name);
        const bar = { level: failOn[name], severity: name === 'vulnerabilities' ? failOn.severity : undefined };
        return { name, ...judgeTopic(name, facts.checks.assessments[name], own, bar, relief) };
    });
    const assessments = topics.map(({ name, status, outcome, findings }) => {
        const listed = facts.checks.assessments[name];
        if (listed?.status === status || status !== 'fail') {
            const { label = '', count = 0, otherRisks = [] } = listed ?? {};
            return { name, status: listed?.status ?? null, label, count, otherRisks, outcome };
        }
        const count = findings.filter((finding) => finding.status === 'fail' && finding.state !== 'fixed').length;
        return { name, status, label: 'failing, though the summary omits it', count, otherRisks: [], outcome };
    });
    const packages = [
        judgePackages('policy', facts.findings, true, relief),
        judgePackages('unknown', facts.findings, failOn.unknown !== 'never', relief),
    ];
    const findings = [...topics, ...packages].flatMap((each) => each.findings).sort(finding/* byImportance */.G5);
    const blocks = [
        ...topics.flatMap(({ name, outcome, reason }) => (outcome === 'blocks' ? [{ topic: name, reason }] : [])),
        ...packages.flatMap((each) => each.blocks),
        ...secondBuildBlocks(facts.checks, failOn, findings),
        ...facts.checks.checks.flatMap((check) => checkBlock(check, facts.checks, failOn) ?? []),
    ];
    if (!blocks.some(({ topic }) => topic === 'service'))
        blocks.push(...unexplainedBlocks(facts.checks, failOn));
    const { withdrawn } = facts;
    const unpromotable = withdrawn?.isToBePromoted ? (0,approval/* promotionProblem */.l4)(withdrawn.approval, blocks.length === 0) : null;
    if (withdrawn)
        blocks.push({
            topic: 'service',
            reason: `This version is ${withdrawn.approval} in the Portal. ${(0,approval/* wayOutOf */.bp)(withdrawn.approval)}`,
        });
    const anyAssessmentBlocks = topics.some(({ outcome }) => outcome === 'blocks');
    const checks = facts.checks.checks.map((check) => {
        const throughAssessments = check.kind === 'analysis' && check.status === 'fail' && anyAssessmentBlocks;
        const blocking = throughAssessments || checkBlock(check, facts.checks, failOn) !== null;
        return { kind: check.kind, status: check.status, label: check.label, blocking };
    });
    const hopes = { onlyNew: relief.onlyNew, baselineLifts: relief.baselineLifts, ...(0,gate_policy/* mayExcuse */.R1)(policy) };
    const isSuspicious = (facts.checks.assessments.malware?.status ?? 'pass') !== 'pass';
    const error = unpromotable ??
        whatIsMissing(facts, failOn) ??
        (0,missing_reports/* gapProblem */.sq)(facts.gaps, blocks, failOn, hopes, isSuspicious) ??
        unratedPackages(findings, failOn, blocks, relief);
    const warnings = [...(0,missing_reports/* describeGaps */.Xr)(facts.gaps), ...(error ? [] : missingDiffWarnings(facts))];
    const debt = findings.filter((each) => each.liftedBy === 'only-new' && !(onlyFixable && (0,severity/* awaitsFix */.lk)(each)));
    return {
        verdict: error ? 'error' : blocks.length > 0 ? 'fail' : 'pass',
        blocks,
        assessments: facts.assessed ? assessments : [],
        checks,
        findings,
        findingsComplete: relief.complete && facts.gaps.packages === undefined,
        notes: [
            ...warnings.filter((text) => text !== error?.message).map((message) => ({ level: 'warning', message })),
            ...matcher.catchAllNotes(findings),
            ...(0,fix_by/* deadlineNotes */.Wf)(debt, fixBy, today),
        ],
        error,
        usedWaivers: matcher.used,
    };
}
function worstOf(assessments = {}) {
    return (0,model_status/* worstStatus */.A4)(Object.values(assessments).map(({ status }) => status));
}
/** We read no findings of the second build, so what it alone shows cannot be lifted. */
function secondBuildBlocks({ assessments, repro }, failOn, findings) {
    const goesByAdvisory = failOn.severity !== undefined || findings.some(({ liftedBy }) => liftedBy === 'only-fixable');
    return model_status/* ASSESSMENTS */.kZ.flatMap((name) => {
        const [first, second] = [assessments[name], repro?.assessments[name]];
        if (second === undefined)
            return [];
        const isWorse = !(0,model_status/* reaches */.O6)(first?.status ?? 'pass', second.status);
        if (isWorse && (0,fail_on/* blocksAt */.SP)(second.status, failOn[name])) {
            const reason = `The status of the second build is ${second.status}, which reaches the \`fail-on\` level.`;
            return [{ topic: name, reason }];
        }
        // The first build's advisories speak for the second only as far as both list the same.
        if (name !== 'vulnerabilities' || !goesByAdvisory || !listsMore(second, first))
            return [];
        const isSevere = [...second.rules.keys()].some((rule) => (0,severity/* ruleReachesSeverity */.hO)(rule, failOn.severity));
        const reason = 'The second build has vulnerabilities that the first lacks, and they may reach the `fail-on` level.';
        return isSevere || (0,fail_on/* blocksAt */.SP)(second.status, failOn[name]) ? [{ topic: name, reason }] : [];
    });
}
function listsMore(second, first) {
    const known = first ? [first, ...first.otherRisks] : [];
    return ([...second.rules.keys()].some((rule) => !first?.rules.has(rule)) ||
        [second, ...second.otherRisks].some((risk) => !known.some(({ label, count }) => label === risk.label && count >= risk.count)));
}
/** The catalogue warns of vulnerabilities in a package, and no report says which. */
function unratedPackages(findings, failOn, blocks, { easesDevelopment }) {
    const unrated = findings.find(({ id, waiver, development }) => id === 'vulnerabilities-assessment' && waiver?.expired !== false && !(development && easesDevelopment));
    const problem = unrated && blocks.length === 0 && (0,missing_reports/* unratedProblem */.FF)(failOn, blocks);
    if (!problem)
        return null;
    return {
        message: `${problem} The catalogue does not name all advisories of \`${unrated.component?.purl}\`.`,
        remedy: 'Review the package, and waive it by its `purl`.',
    };
}
const CHECK_ADVICE = {
    diff: 'The changes since the baseline look like tampering; review them in the full report.',
    repro: 'The two builds behave differently; compare them in the full report.',
};
function checkBlock({ kind, status, label, ofRepro }, all, failOn) {
    const stated = `has the status ${status}${label && ` (${label})`}`;
    if (kind === 'diff' || kind === 'repro') {
        // The diff between the two builds is part of the question whether they are the same.
        const topic = ofRepro ? 'repro' : kind;
        return (0,fail_on/* blocksAt */.SP)(status, failOn[topic]) ? { topic, reason: `The check ${stated}. ${CHECK_ADVICE[topic]}` } : null;
    }
    const explanation = worstOf(ofRepro ? all.repro?.assessments : all.assessments);
    if (!(0,fail_on/* blocksAt */.SP)(status, failOn.general) || (kind === 'analysis' && (0,model_status/* reaches */.O6)(explanation, status)))
        return null;
    return { topic: 'service', reason: `A check ${stated}, and no assessment explains it. See the full report.` };
}
function unexplainedBlocks({ scanStatus, assessments, repro, checks }, failOn) {
    const ownChecks = checks.filter(({ kind }) => kind !== 'analysis').map(({ status }) => status);
    const explanation = (0,model_status/* worstStatus */.A4)([worstOf(assessments), worstOf(repro?.assessments), ...ownChecks]);
    if (!(0,fail_on/* blocksAt */.SP)(scanStatus, failOn.general) || (0,model_status/* reaches */.O6)(explanation, scanStatus))
        return [];
    const reason = `The service says ${scanStatus}, and no assessment or check explains it. See the full report.`;
    return [{ topic: 'service', reason }];
}
function hasDiff({ checks }) {
    return checks.checks.some(({ kind, ofRepro }) => kind === 'diff' && !ofRepro);
}
function whatIsMissing(facts, failOn) {
    const absent = model_status/* ASSESSMENTS */.kZ.filter((name) => !facts.checks.assessments[name] && failOn[name] !== 'never');
    if (facts.assessed && absent.length > 0) {
        const overrides = absent.map((name) => `${name}=never`).join(', ');
        return {
            message: `The report has no assessment of ${absent.join(', ')}, so there is no verdict.`,
            remedy: `Run again. If your subscription leaves it out, add \`${overrides}\` to \`fail-on\`.${absent.includes('malware') ? ' `verify` and `adopt` cannot do without that of malware.' : ''}`,
        };
    }
    if (facts.wantsRepro && !facts.checks.checks.some(({ kind }) => kind === 'repro')) {
        return {
            message: 'A second build was given, but the report has no reproducibility check.',
            remedy: 'Check in the Portal that both builds were analysed, then run again.',
        };
    }
    if (facts.diff === 'required' && !hasDiff(facts)) {
        return {
            message: '`diff-with` is `required`, but the report has no diff check.',
            remedy: 'A version is compared only when it is uploaded. Delete it in the Portal and run again.',
        };
    }
    return null;
}
function missingDiffWarnings(facts) {
    if (facts.diff !== 'wanted' || hasDiff(facts))
        return [];
    return ['The report has no diff check, so the changes since the baseline were not judged.'];
}


/***/ }),

/***/ 7095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ NO_GRAPH)
/* harmony export */ });
const NO_GRAPH = { root: null, packages: new Map() };


/***/ }),

/***/ 1052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3172);
/* harmony import */ var _repo_path_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6819);


/** Where package managers install: each pattern gives the name, and the version where the folder has one. */
const LAYOUTS = [
    ['npm', /\/node_modules\/((?:@[^/]+\/)?[^/@.][^/]*)(?=\/)/g],
    ['pypi', /\/([\w.]+)-(\d[^/-]*)\.dist-info(?=\/)/g],
    ['gem', /\/gems\/([\w.-]+?)-(\d[\w.]*)(?:-[\w-]+)?(?=\/)/g],
    ['maven', /\/META-INF\/maven\/([^/]+\/[^/]+)(?=\/)/g],
];
const MAX_PATH_LENGTH = 1024;
/** The component's package: by its package URL, else by the folder that its file was installed in. */
function packageOf(component, path) {
    const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePurl */ .$l)(component.purl);
    if (purl)
        return { ...purl, version: purl.version || knownVersion(component) };
    const installed = path.length <= MAX_PATH_LENGTH ? installedAt(`/${(0,_repo_path_js__WEBPACK_IMPORTED_MODULE_1__/* .segmentsOf */ .OD)(path).join('/')}`) : null;
    if (!installed || installed.version)
        return installed;
    // The component may be a library that the package carries, whose version says nothing about the package's.
    const isItself = [installed, { ...installed, namespace: '' }].some((spelling) => (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)(spelling) === (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .packageKey */ .MO)((0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .purlOf */ .VA)(installed.type, component.name)));
    return isItself ? { ...installed, version: knownVersion(component) } : installed;
}
function installedAt(path) {
    for (const [type, pattern] of LAYOUTS) {
        const [, name, version] = [...path.matchAll(pattern)].at(-1) ?? [];
        if (name)
            return (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_0__/* .purlOf */ .VA)(type, type === 'maven' ? name.replace('/', ':') : name, version);
    }
    return null;
}
/** Reports also hold `Generic` and unresolved properties here. */
function knownVersion({ version }) {
    return /^v?\d/.test(version) ? version : '';
}


/***/ }),

/***/ 9978:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ typeOfKey),
/* harmony export */   Mg: () => (/* binding */ ecosystemOf),
/* harmony export */   OT: () => (/* binding */ isVersionSource),
/* harmony export */   SQ: () => (/* binding */ ECOSYSTEMS)
/* harmony export */ });
/** The package URL types whose manifests are read. */
const ECOSYSTEMS = ['npm', 'maven', 'pypi', 'golang', 'cargo', 'nuget', 'gem'];
function ecosystemOf(type) {
    return ECOSYSTEMS.find((ecosystem) => ecosystem === type);
}
/** The package URL type that a `packageKey` starts with. */
function typeOfKey(key) {
    return key.slice(0, key.indexOf('/'));
}
function isVersionSource({ role }) {
    return role === 'parent' || role === 'bom';
}


/***/ }),

/***/ 6819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ isNamedAfterFolder),
/* harmony export */   Hn: () => (/* binding */ STANDING),
/* harmony export */   OD: () => (/* binding */ segmentsOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   _I: () => (/* binding */ nearness),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zQ: () => (/* binding */ isInSourceFolder)
/* harmony export */ });
const NEVER_BUILT = /^(_*(test[-_]?)?fixtures?_*|test[-_]?(data|resources)|__mocks__|vendor|bower_components)$/i;
const SELDOM_BUILT = /^(_*tests?_*|e2e|specs?|examples?|samples?|demos?|docs?|bench(es|marks?)?|perf|fuzz(ing|ers?)?|playgrounds?)$/i;
/** As in `Shop.UnitTests`, `MicroBenchmarks` and `load-tests`: the last word of a name says what the folder is. */
const SELDOM_BUILT_ENDING = /(?:[._-](?:tests|e2e|examples|samples|bench(?:marks?)?|perf)|(?:Tests|\.Test|Samples|Examples|Benchmarks?))$/;
/** How likely a file is to have gone into the artifact. Lower is likelier. */
const STANDING = { product: 0, aside: 1, fixture: 2 };
/** Empty for a file in the root. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Every folder that holds the file, the nearest first and the root last. */
function foldersAbove(path) {
    const folders = [];
    for (let folder = folderOf(path); folder; folder = folderOf(folder))
        folders.push(folder);
    return [...folders, ''];
}
/** The number of leading folders that two files share. */
function nearness(a, b) {
    let shared = 0;
    for (let at = 0; at < a.length && a[at] === b[at]; at++)
        if (a[at] === '/')
            shared++;
    return shared;
}
/** As `acme-api-1.0.0.tgz` is after `packages/api`. */
function isNamedAfterFolder(file, folder) {
    const wordsOf = (path) => `-${nameOf(path).toLowerCase().replace(/[_.]/g, '-')}-`;
    return folder !== '' && wordsOf(file).includes(wordsOf(folder));
}
/** Folders that also hold the artifact do not count: an example that is scanned is the product. */
function standingOf(file, artifactFile) {
    const folders = file.split('/').slice(nearness(file, artifactFile), -1);
    const isFixture = (folder, at) => NEVER_BUILT.test(folder) || (folder === 'resources' && folders[at - 1] === 'test');
    if (folders.some(isFixture))
        return STANDING.fixture;
    const isAside = (folder) => SELDOM_BUILT.test(folder) || (SELDOM_BUILT_ENDING.test(folder) && !isNamedAfterFolder(artifactFile, folder));
    return folders.some(isAside) ? STANDING.aside : STANDING.product;
}
/** Whether it lies in a folder where projects keep what they ship. */
function isInSourceFolder(file) {
    return /^(src|source|apps?|packages|services)\//i.test(file);
}
/** Forward slashes, and no empty or `.` segments. */
function segmentsOf(path) {
    return path.split(/[\\/]/).filter((segment) => segment !== '' && segment !== '.');
}


/***/ }),

/***/ 6412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Zo: () => (/* binding */ fitOf),
/* harmony export */   p: () => (/* binding */ isSameVersion),
/* harmony export */   pu: () => (/* binding */ FITS)
/* harmony export */ });
/* harmony import */ var _versions_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3837);

/** How a version meets a requirement, the best first. */
const FITS = ['exact', 'allowed', 'unknown', 'excluded'];
const MAX_LENGTH = 256;
const ANY = /^(\*|x|\+|latest(\.\w+)?)$/i;
const BOUND = /^(===?|!=|~=|~>|[<>]=?|[=^~])?(.*)$/;
const VERSION = /^v?(\d+(?:\.\d+)*)(.*)$/;
/** One grammar serves all ecosystems: their operators differ in spelling, and only a bare version in meaning. */
function fitOf(ecosystem, requirement, versionText) {
    if (!versionText || requirement.length > MAX_LENGTH)
        return 'unknown';
    if (ANY.test(requirement))
        return 'allowed';
    const version = parseVersion(versionText);
    if (!version)
        return requirement === versionText ? 'exact' : 'unknown';
    const alternatives = alternativesOf(requirement).map((bounds) => bounds.map((bound) => parseBound(ecosystem, bound)));
    if (!alternatives.every(isUnderstood))
        return 'unknown';
    const met = alternatives.find((bounds) => bounds.every((bound) => meets(version, bound)));
    if (!met)
        return 'excluded';
    return met.some((bound) => bound.operator === '=' && !bound.version.wildcard) ? 'exact' : 'allowed';
}
function isSameVersion(a, b) {
    const [first, second] = [parseVersion(a), parseVersion(b)];
    return first && second ? (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(first, second) === 0 : a === b;
}
function isUnderstood(bounds) {
    return bounds.length > 0 && !bounds.includes(null);
}
/** A requirement as alternatives, each a list of bounds that must all hold. */
function alternativesOf(requirement) {
    const intervals = [...requirement.matchAll(/([[(])([^[\]()]*)([\])])/g)];
    if (intervals.length > 0)
        return intervals.map(([, open, inside = '', close]) => boundsOf(open, inside, close));
    return requirement.split(/\|\|?/).map((alternative) => {
        const [from = '', to] = alternative.split(' - ');
        if (to !== undefined)
            return [`>=${from.trim()}`, `<=${to.trim()}`];
        return alternative.replace(/([<>=~^])\s+/g, '$1').match(/[^\s,]+/g) ?? [];
    });
}
/** Maven's and NuGet's `[1.0,2.0)`. */
function boundsOf(open, inside, close) {
    const [from, to] = inside.split(',').map((end) => end.trim());
    if (to === undefined)
        return [`=${from}`];
    return [from && `${open === '[' ? '>=' : '>'}${from}`, to && `${close === ']' ? '<=' : '<'}${to}`].filter((bound) => Boolean(bound));
}
function parseBound(ecosystem, text) {
    const [, written, rest = ''] = BOUND.exec(text) ?? [];
    const version = parseVersion(rest);
    if (!version)
        return null;
    const operator = written?.replace(/^=+/, '=') ?? (ecosystem === 'cargo' && !version.wildcard ? '^' : '=');
    // To npm and Cargo, `1.2` stands for every `1.2.x`; to the others it is `1.2.0`.
    const isPartial = (ecosystem === 'npm' || ecosystem === 'cargo') && version.numbers.length < 3;
    return { operator, version: isPartial ? { ...version, wildcard: true } : version };
}
function parseVersion(text) {
    const [, numbers, rest = ''] = (text.length <= MAX_LENGTH && VERSION.exec(text.toLowerCase())) || [];
    if (!numbers || rest.includes('$'))
        return null;
    const wildcard = /^\.[x*+](?![a-z])|^\+$/.test(rest);
    // Build metadata has no part in a requirement.
    return { ...(0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .readVersion */ .$4)(numbers, wildcard ? '' : rest.replace(/\+.*/, '')), wildcard };
}
function meets(version, { operator, version: bound }) {
    const { numbers } = bound;
    const orderOfFirst = (count) => (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .compareNumbers */ .S$)(version.numbers.slice(0, count), numbers.slice(0, count));
    const order = bound.wildcard ? orderOfFirst(numbers.length) : (0,_versions_order_js__WEBPACK_IMPORTED_MODULE_0__/* .compareVersions */ .Zy)(version, bound);
    switch (operator) {
        case '^':
            return order >= 0 && orderOfFirst(numbers.findIndex(Boolean) + 1 || numbers.length) === 0;
        case '~':
            return order >= 0 && orderOfFirst(Math.min(2, numbers.length)) === 0;
        case '~=':
        case '~>':
            return order >= 0 && orderOfFirst(Math.max(1, numbers.length - 1)) === 0;
        case '!=':
            return order !== 0;
        default:
            return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
    }
}


/***/ })

};
