export const id = 2637;
export const ids = [2637];
export const modules = {

/***/ 4847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LB: () => (/* binding */ checkQuota),
  TE: () => (/* binding */ lookUp),
  yF: () => (/* binding */ queriesOf),
  zS: () => (/* binding */ readAccess),
  t1: () => (/* binding */ withPackagesKnown),
  UX: () => (/* binding */ withReports)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/dependencies/judge.ts + 1 modules
var judge = __webpack_require__(3658);
// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
;// CONCATENATED MODULE: ./src/core/dependencies/quota.ts
/** Whether the quota counts packages or requests is not documented, so it is `short` only when it is so both ways. */
function quotaOutlook(left, packages, batchSize) {
    if (left >= packages)
        return 'enough';
    return left >= Math.ceil(packages / batchSize) ? 'doubtful' : 'short';
}

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/model/purl.ts
var model_purl = __webpack_require__(3172);
// EXTERNAL MODULE: ./src/core/options/community-access.ts
var community_access = __webpack_require__(9846);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
;// CONCATENATED MODULE: ./src/app/dependencies/look-up.ts











// The stage that asks the Community catalogue about packages.
const PARALLEL_REPORTS = 4;
/** Null when there is none to use, and `check` then knows why. */
function readAccess(run, check) {
    const { options, inputs } = run;
    if (!['communityToken', 'communityPassword', 'token'].some((key) => inputs.given.has(key))) {
        check.missingCredential(options.portalUrl !== undefined && !options.communityUrl ? 'token' : 'community-token');
        return null;
    }
    // A setting that could not be read is absent from the options, and would be reported a second time.
    if (inputs.problems.length > 0)
        return null;
    try {
        return (0,community_access/* chooseCommunityAccess */.p)({
            'community-token': options.communityToken,
            'community-user': options.communityUser,
            'community-password': options.communityPassword,
            'community-url': options.communityUrl,
            'portal-url': options.portalUrl,
            token: options.token,
        });
    }
    catch (error) {
        check.add((0,errors/* survivable */.K1)(error));
        return null;
    }
}
function queriesOf(dependencies) {
    return dependencies.flatMap(({ query }) => (typeof query === 'string' ? [] : [query]));
}
/** `fewer` says how to look up fewer packages. */
async function checkQuota(catalogue, count, notes, fewer) {
    const left = await catalogue.remainingQuota();
    if (left === null)
        return;
    const outlook = quotaOutlook(left, count, catalogue.batchSize);
    const state = `The Community quota has ${(0,units/* plural */.LS)(left, 'request')} left this month, for ${(0,units/* plural */.LS)(count, 'package')}.`;
    if (outlook === 'doubtful')
        notes.warn(`${state} It may run out.`);
    if (outlook === 'short') {
        throw new errors/* GateError */.ue(`${state} The run could not finish, so nothing was looked up.`, `${fewer}, or raise the quota.`);
    }
}
async function lookUp(catalogue, dependencies) {
    const queries = queriesOf(dependencies);
    const answers = await catalogue.lookUp(queries);
    const listings = new Map(queries.map((query, index) => [query, answers[index]]));
    return dependencies.map((dependency) => {
        const { query } = dependency;
        const listing = typeof query === 'string' ? (0,dependencies_listing/* unlisted */.B$)(query) : listings.get(query);
        if (listing instanceof errors/* GateError */.ue)
            throw listing;
        return { dependency, listing: listing ?? (0,dependencies_listing/* unlisted */.B$)('The catalogue gave no answer for it.'), report: null };
    });
}
/** A 404 does not say whether the package or only the version is missing, and `min-age` has to know. */
async function withPackagesKnown(catalogue, all, rules, log) {
    const packageOf = (checked) => {
        const { query } = checked.dependency;
        const isInDoubt = rules.minAgeHours > 0 && !checked.listing.isPackageKnown && !(0,judge/* isOnEasierTerms */.iO)(checked, rules);
        return isInDoubt && typeof query !== 'string' ? { ...query, version: '' } : null;
    };
    const questions = new Map(all.flatMap((each) => packageOf(each) ?? []).map((purl) => [(0,model_purl/* formatPurl */.dd)(purl), purl]));
    if (questions.size === 0)
        return all;
    log.info(`Looking up ${(0,units/* plural */.LS)(questions.size, 'package')} again without a version, for \`min-age\`.`);
    const answers = await catalogue.lookUp([...questions.values()]);
    const listings = new Map([...questions.keys()].map((key, index) => [key, answers[index]]));
    return all.map((checked) => {
        const purl = packageOf(checked);
        const listing = purl && listings.get((0,model_purl/* formatPurl */.dd)(purl));
        if (listing instanceof errors/* GateError */.ue)
            throw listing;
        return listing?.isPackageKnown ? { ...checked, listing: (0,dependencies_listing/* mergeListings */.WF)(listing, checked.listing) } : checked;
    });
}
/** Adds the reports of the packages that block. */
async function withReports(catalogue, all, failOn, notes, { maxFailures = 1, rules }) {
    const gaps = {};
    let failures = 0;
    const reported = await (0,p_limit/* default */.A)(PARALLEL_REPORTS).map(all, async (checked) => {
        const { query, component } = checked.dependency;
        if (typeof query === 'string' || failures >= maxFailures || !(0,judge/* needsReport */.s9)(checked, failOn, rules))
            return checked;
        const report = await (0,load/* orMissing */.Mr)(catalogue.report(query).then(lookup/* orNull */.Xd));
        if (report instanceof missing_reports/* Missing */.JR)
            gaps.packages = report;
        if (failures < maxFailures)
            failures = report instanceof missing_reports/* Missing */.JR ? failures + 1 : 0;
        if (report === null)
            notes.notice(`The catalogue has no report that names the findings of \`${component.purl}\`.`);
        return { ...checked, report: (0,missing_reports/* present */.Eb)(report) };
    });
    return { reported, gaps };
}


/***/ }),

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

/***/ 3658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  wx: () => (/* binding */ ON_THEIR_OWN),
  iO: () => (/* binding */ isOnEasierTerms),
  nj: () => (/* binding */ judgeDependencies),
  s9: () => (/* binding */ needsReport)
});

// EXTERNAL MODULE: ./src/core/findings/advisories.ts
var advisories = __webpack_require__(8563);
// EXTERNAL MODULE: ./src/core/findings/compare.ts
var compare = __webpack_require__(8681);
// EXTERNAL MODULE: ./src/core/gate/fail-on.ts
var fail_on = __webpack_require__(9281);
// EXTERNAL MODULE: ./src/core/gate/ruling.ts
var ruling = __webpack_require__(5654);
// EXTERNAL MODULE: ./src/core/gate/verdict.ts + 1 modules
var verdict = __webpack_require__(3719);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/core/model/status.ts
var model_status = __webpack_require__(9599);
// EXTERNAL MODULE: ./src/core/findings/blank.ts
var blank = __webpack_require__(7012);
// EXTERNAL MODULE: ./src/core/findings/rules.ts
var rules = __webpack_require__(6917);
// EXTERNAL MODULE: ./src/core/dependencies/listing.ts
var dependencies_listing = __webpack_require__(7509);
;// CONCATENATED MODULE: ./src/core/dependencies/findings.ts





/** All that the catalogue holds against one package. The package's own file stands for the artifact. */
function findingsOf(checked, failOn) {
    const { dependency, listing, report } = checked;
    const rules = rulesOf(checked);
    const advisories = advisoriesOf(checked, rules);
    const detailed = [...advisories, ...violationsOf(rules, advisories)];
    const files = report?.sha256 ? [{ path: '', sha256: report.sha256 }] : [];
    return [...marksOf(listing, failOn), ...detailed, ...summariesOf(checked, detailed)].map((draft) => (0,blank/* newFinding */.iD)({
        ...(draft.status === 'fail' && { severity: 'high' }),
        ...draft,
        component: dependency.component,
        files,
    }));
}
function rulesOf({ listing, report }) {
    return (report?.rules ?? []).map((rule) => (0,rules/* rateRule */.h)(rule, listing.assessments));
}
/** What the listing says besides its six assessments. */
function marksOf(listing, failOn) {
    const { incidents, allMalicious, quarantined, repository } = listing;
    const marks = incidents.map(incidentMark);
    if (allMalicious && !incidents.includes('malware')) {
        marks.push(malwareMark('malware-incident', 'Every known version of this package is malware.'));
    }
    if (quarantined)
        marks.push(malwareMark('quarantined', 'The catalogue has put this package in quarantine.'));
    if (repository && repository.status !== 'pass') {
        const title = repository.label || `The repository assessment is ${repository.status}.`;
        const advice = "Review the package's registry entry and source repository.";
        marks.push({ id: 'repository', assessment: 'tampering', status: repository.status, title, advice });
    }
    const unknown = (0,dependencies_listing/* whyUnknown */.FG)(listing, failOn);
    if (unknown !== null)
        marks.push({ id: 'unknown-package', assessment: 'unknown', status: 'warning', title: unknown });
    return marks;
}
function malwareMark(id, title) {
    return { id, assessment: 'malware', status: 'fail', title };
}
function incidentMark(kind) {
    if (kind === 'malware')
        return malwareMark('malware-incident', 'This version was reported as malware.');
    const [id, title] = kind === 'removal'
        ? ['removed', 'This version was removed from its registry.']
        : ['incident', `The catalogue records an incident for this version${kind && `: ${kind}`}.`];
    return { id, assessment: 'tampering', status: 'fail', title, advice: 'Find out why, and move to another version.' };
}
function advisoriesOf({ listing, report }, rules) {
    /** The assessment's word stands in for a rule that the report leaves out. */
    const rulesNamed = (id) => {
        const described = rules.filter((rule) => rule.id === id);
        const status = listing.assessments.vulnerabilities?.rules.get(id);
        if (described.length > 0 || status === undefined)
            return described;
        const blank = { category: '', description: '', priority: null, effort: null, fileIds: [], hasExclusions: false };
        return [{ ...blank, id, status, severity: 'unknown', assessment: 'vulnerabilities' }];
    };
    return [...(report?.advisories ?? [])].map(([id, described]) => (0,advisories/* advisoryFinding */.Jt)({ id, component: null, files: [], via: [] }, described, (0,advisories/* ruleIdsOf */.mZ)(described).flatMap(rulesNamed)));
}
/** The broken rules that no advisory accounts for. */
function violationsOf(rules, advisories) {
    const explained = new Set(advisories.flatMap((finding) => finding.rules));
    return rules
        .filter(({ id, status }) => status !== 'pass' && !explained.has(id))
        .map(({ id, assessment, status, description, severity, priority }) => {
        const title = description || `The package breaks rule ${id}.`;
        return { id, assessment, status, title, severity, priority, rules: [id] };
    });
}
/**
 * An assessment that the report does not spell out is a finding itself. It lists only its worst risk, and others may
 * stand behind that, so the finding names no rule: a waiver for one rule or advisory does not lift it.
 */
function summariesOf({ listing, report }, detailed) {
    const described = new Set(report?.rules.map(({ id }) => id));
    return model_status/* ASSESSMENTS */.kZ.flatMap((name) => {
        const assessment = listing.assessments[name];
        if (assessment === undefined || assessment.status === 'pass')
            return [];
        const { status, label, rules } = assessment;
        const isSpelledOut = [...rules.keys()].every((id) => described.has(id)) &&
            detailed.some((finding) => finding.assessment === name && (0,model_status/* reaches */.O6)(finding.status, status));
        const title = label || `The ${name} assessment is ${status}.`;
        return isSpelledOut ? [] : [{ id: `${name}-assessment`, assessment: name, status, title }];
    });
}

// EXTERNAL MODULE: ./src/core/dependencies/own-rules.ts
var own_rules = __webpack_require__(1683);
;// CONCATENATED MODULE: ./src/core/dependencies/judge.ts









/** Only a package that blocks, or may by the scores of its advisories, is worth the request for its report. */
function needsReport(checked, failOn, rules = own_rules/* NO_RULES */.Wd) {
    const findings = findingsOf(checked, failOn);
    const { vulnerabilities } = checked.listing.assessments;
    const isEased = isOnEasierTerms(checked, rules);
    const topics = isEased ? ruling/* ALWAYS_BLOCKING */.OX : model_status/* ASSESSMENTS */.kZ;
    return ((!isEased && failOn.severity !== undefined && vulnerabilities !== undefined && (0,analysis/* listsRisks */.C7)({ vulnerabilities })) ||
        topics.some((topic) => findings.some(({ assessment, status }) => assessment === topic && (0,fail_on/* blocksAt */.SP)(status, failOn[topic]))) ||
        unexplainedChecks({ ...checked, findings }).some(({ status }) => (0,fail_on/* blocksAt */.SP)(status, failOn.general)));
}
function isOnEasierTerms({ dependency }, { development }) {
    return development === 'malware' && dependency.named.isDevelopment === true;
}
/** No name, or a waiver for a package of that name would cover all of them. */
const ON_THEIR_OWN = { subject: { package: '', sha256: null }, lifts: 'nothing' };
/** The same gate as for a scan, over all the packages together. */
function judgeDependencies(checked, gaps, policy, today, { subject, lifts, revise, breaches }) {
    const packages = checked.map((each) => ({ ...each, findings: findingsOf(each, policy.failOn) }));
    const found = withFingerprints(packages.flatMap((each) => [...each.findings, ...(breaches?.(each) ?? [])].map((finding) => each.dependency.named.isDevelopment ? { ...finding, development: true } : finding)));
    const broken = new Set(found.flatMap(({ assessment, component }) => (assessment === 'policy' ? [component] : [])));
    const findings = revise?.(found) ?? found;
    const assessments = Object.fromEntries(model_status/* ASSESSMENTS */.kZ.map((name) => [name, summarise(name, findings)]));
    const checks = packages.flatMap(unexplainedChecks);
    const scanStatus = (0,model_status/* worstStatus */.A4)([...Object.values(assessments), ...checks].map(({ status }) => status));
    const notCovered = packages.filter(({ dependency }) => !dependency.isCovered).length;
    const dependencies = {
        checked: packages.length,
        clean: packages.filter((each) => isClean(each) && !broken.has(each.dependency.component)).length,
        unknown: findings.filter(({ assessment }) => assessment === 'unknown').length,
        ...(notCovered > 0 && { notCovered }),
    };
    const facts = {
        subject,
        checks: { scanStatus, assessments, repro: null, checks },
        assessed: dependencies.checked > dependencies.unknown || scanStatus !== 'pass',
        findings,
        gaps,
        ruleStatuses: worstRuleStatuses(checked),
        lifts,
        diff: 'unwanted',
        wantsRepro: false,
    };
    return { ...(0,verdict/* decideVerdict */.A)(facts, policy, today), scanStatus, dependencies };
}
function withFingerprints(findings) {
    const keyOf = ({ id, component }) => `${id}\n${(0,advisories/* identityOf */.cu)(component, '')}`;
    return (0,compare/* compareFindings */.E)(findings.map((finding) => ({ finding, key: keyOf(finding), marks: [] })), null);
}
function isClean({ listing, findings }) {
    return [listing, ...findings].every(({ status }) => status === 'pass');
}
/** A verdict of the catalogue that no finding accounts for is a check of its own, which no waiver lifts. */
function unexplainedChecks({ dependency, listing: { status }, findings }) {
    const risks = findings.filter(({ assessment }) => assessment !== 'unknown');
    if ((0,model_status/* reaches */.O6)((0,model_status/* worstStatus */.A4)(risks.map((finding) => finding.status)), status))
        return [];
    return [{ kind: 'other', status, label: dependency.component.purl, reference: '', ofRepro: false }];
}
function summarise(name, findings) {
    const risks = findings.filter(({ assessment, status }) => assessment === name && status !== 'pass');
    const status = (0,model_status/* worstStatus */.A4)(risks.map((finding) => finding.status));
    const count = new Set(risks.map(({ component }) => component?.purl)).size;
    const label = count === 0 ? 'Nothing found' : `affected package${count === 1 ? '' : 's'}`;
    return { status, label, count, otherRisks: [], rules: new Map() };
}
/** The gate takes one status for a rule. With the worst, a package that only warns of it cannot excuse another. */
function worstRuleStatuses(checked) {
    const statuses = new Map();
    for (const each of checked) {
        const listed = Object.values(each.listing.assessments).flatMap(({ rules }) => [...rules]);
        const described = rulesOf(each).map(({ id, status }) => [id, status]);
        for (const [id, status] of [...listed, ...described]) {
            statuses.set(id, (0,model_status/* worstStatus */.A4)([status, statuses.get(id) ?? 'pass']));
        }
    }
    return statuses;
}


/***/ }),

/***/ 7509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B$: () => (/* binding */ unlisted),
/* harmony export */   FG: () => (/* binding */ whyUnknown),
/* harmony export */   WF: () => (/* binding */ mergeListings)
/* harmony export */ });
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9599);

function unlisted(why) {
    return {
        absent: why,
        isPackageKnown: false,
        published: null,
        pending: false,
        assessments: {},
        repository: null,
        status: 'pass',
        incidents: [],
        allMalicious: false,
        quarantined: false,
    };
}
/** One question can get several answers. All that any of them holds against the version counts. */
function mergeListings(a, b) {
    const assessments = {};
    for (const name of _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ) {
        const merged = mergeAssessments(a.assessments[name], b.assessments[name]);
        if (merged)
            assessments[name] = merged;
    }
    return {
        absent: b.absent === null ? null : a.absent,
        isPackageKnown: a.isPackageKnown || b.isPackageKnown,
        published: Math.max(a.published ?? 0, b.published ?? 0) || null,
        pending: a.pending || b.pending,
        assessments,
        repository: mergeAssessments(a.repository, b.repository),
        status: (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([a.status, b.status]),
        incidents: [...new Set([...a.incidents, ...b.incidents])],
        allMalicious: a.allMalicious || b.allMalicious,
        quarantined: a.quarantined || b.quarantined,
    };
}
function mergeAssessments(a = null, b = null) {
    if (a === null || b === null)
        return a ?? b;
    const rules = new Map(a.rules);
    for (const [id, status] of b.rules)
        rules.set(id, (0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .worstStatus */ .A4)([status, rules.get(id) ?? 'pass']));
    return { ...((0,_model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(a.status, b.status) ? a : b), rules };
}
/** Null when there is a whole verdict. As in a scan, only an assessment that can never block may be missing. */
function whyUnknown({ absent, pending, assessments }, failOn) {
    if (absent !== null)
        return absent;
    if (pending || Object.keys(assessments).length === 0)
        return 'The catalogue has not finished this version.';
    const missing = _model_status_js__WEBPACK_IMPORTED_MODULE_0__/* .ASSESSMENTS */ .kZ.filter((name) => !assessments[name] && failOn[name] !== 'never');
    return missing.length > 0 ? `The catalogue has not assessed this version for ${missing.join(', ')}.` : null;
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


/***/ })

};
