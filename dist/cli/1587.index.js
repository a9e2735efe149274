export const id = 1587;
export const ids = [1587];
export const modules = {

/***/ 1587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  publishIssue: () => (/* binding */ publishIssue)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/hash.ts
var hash = __webpack_require__(299);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/monitor/watch.ts
var monitor_watch = __webpack_require__(4049);
;// CONCATENATED MODULE: ./src/core/monitor/fate.ts

const isSameRelease = (a, b) => a.package === b.package && a.version === b.version;
/**
 * For a release that the run did not watch, though it read the whole of its package. `stored` lists what the Portal
 * holds of that package. The answer is null where it depends on that list, and there is none.
 */
function fateOf(release, watched, { watch, passedOver = [] }, stored) {
    const passed = passedOver.find((each) => isSameRelease(each, release));
    if (passed)
        return passed.use;
    const others = watched.flatMap((each) => (each.package === release.package ? [each.version] : []));
    if (others.length === 0)
        return 'gone';
    // As the newest upload, it comes after another only by its number.
    const lines = (0,monitor_watch/* releaseLines */.x)(watch, [release.version, ...others], []);
    if (lines.some((line) => line.indexOf(release.version) > 0))
        return 'superseded';
    if (stored === undefined)
        return null;
    return stored.includes(release.version) ? 'superseded' : 'gone';
}

// EXTERNAL MODULE: ./node_modules/valibot/dist/index.mjs
var dist = __webpack_require__(7934);
// EXTERNAL MODULE: ./src/core/model/fields.ts
var fields = __webpack_require__(6352);
// EXTERNAL MODULE: ./src/core/model/monitoring.ts
var monitoring = __webpack_require__(5735);
// EXTERNAL MODULE: ./src/core/versions/naming.ts + 3 modules
var naming = __webpack_require__(8441);
// EXTERNAL MODULE: ./src/core/monitor/listed.ts
var listed = __webpack_require__(7617);
;// CONCATENATED MODULE: ./src/core/monitor/tally.ts




const MAX_NAMES = 10;
/** What blocks a release according to one source. `names` go with the first of `keys`, which are null where they were lost. */
const Tally = dist/* object */.Ikc({ count: fields/* count */.U9, keys: dist/* nullable */.mee(fields/* texts */.Te), names: fields/* texts */.Te });
const NOTHING = { count: 0, keys: [], names: [] };
// A key is the hash of the topic, then of the package or file, then of the finding. All are alike in length.
const [TOPIC, PACKAGE, FINDING] = [4, 6, 8];
const packagePart = (salt, { component, path }) => (0,hash/* shortHash */.B)(PACKAGE, salt, (0,listed/* packageOf */.wg)(component, path));
function keyOf(salt, finding) {
    const holder = finding.advisory || finding.lookedUp ? packagePart(salt, finding) : (0,hash/* shortHash */.B)(PACKAGE, salt, finding.path);
    return (0,hash/* shortHash */.B)(TOPIC, salt, finding.assessment) + holder + (0,hash/* shortHash */.B)(FINDING, salt, (0,listed/* findingKey */.fl)(finding));
}
/** The blocking findings, and each block that has none. Without a verdict, only malware is sure to block. */
function blockersOf(artifact, { salt, nameOf }) {
    const { findings, findingsComplete, blocks, error } = artifact;
    const blocking = findings.filter((each) => each.blocking && (error === null || each.assessment === 'malware'));
    const bare = blocks.filter(({ topic }) => (error === null || topic === 'malware') && !blocking.some((each) => each.assessment === topic));
    return [
        ...blocking.map((each) => {
            const [key, lookedUp] = [keyOf(salt, each), each.lookedUp === true];
            // Such are the catalogue's summary of a package, and the word of the checks on the artifact as a whole.
            const isSummary = lookedUp
                ? each.id === `${each.assessment}-assessment`
                : each.id === 'malicious-file' && !each.path;
            const standsFor = isSummary && !findingsComplete && key.slice(0, -FINDING);
            return { key, name: nameOf(each), lookedUp, ...(standsFor && { standsFor }) };
        }),
        ...bare.map(({ topic, reason, lookedUp = false }) => {
            const key = (0,hash/* shortHash */.B)(TOPIC + PACKAGE + FINDING, salt, topic);
            return {
                key,
                name: `${topic}: ${reason}`,
                lookedUp,
                ...(!findingsComplete && { standsFor: key.slice(0, TOPIC) }),
            };
        }),
    ];
}
/** What was not read in full adds to what is known, and takes nothing from it. */
function tallyOf(blockers, kept) {
    const named = new Map(blockers.map(({ key, name }) => [key, name]));
    for (const [index, key] of (kept.keys ?? []).entries())
        if (!named.has(key))
            named.set(key, kept.names[index]);
    const names = [...named.values()].filter((name) => name !== undefined).slice(0, MAX_NAMES);
    return { count: Math.max(named.size, kept.count), keys: kept.keys && [...named.keys()], names };
}
/** What was known about the packages on which the catalogue has no verdict now. Its silence clears nothing. */
function unanswered(known, { findings }, salt) {
    const answers = findings.filter(({ lookedUp }) => lookedUp);
    const silent = new Set(answers.flatMap((each) => (each.assessment === 'unknown' ? [packagePart(salt, each)] : [])));
    if (silent.size === 0)
        return NOTHING;
    if (known.keys === null)
        return answers.filter(({ blocking }) => blocking).length < known.count ? known : NOTHING;
    const seen = new Set(findings.map((each) => keyOf(salt, each)));
    const isKept = known.keys.map((key) => !seen.has(key) && silent.has(key.slice(TOPIC, TOPIC + PACKAGE)));
    const keys = known.keys.filter((_, index) => isKept[index]);
    return { count: keys.length, keys, names: known.names.filter((_, index) => isKept[index]) };
}

;// CONCATENATED MODULE: ./src/core/monitor/ledger.ts







// What the issue knows. It is all the state that `monitor` has, so a run changes only what it has seen for itself.
const Entry = dist/* object */.Ikc({
    package: fields/* text */.Qq,
    version: fields/* text */.Qq,
    /** The widest under which it was listed. A narrower run cannot tell that it is out of use. */
    watch: (0,fields/* keyword */.Si)(monitoring/* WATCHES */.m),
    seenAt: fields/* count */.U9,
    analysedAt: fields/* maybeText */.oX,
    url: fields/* maybeText */.oX,
    /** Tells whether the keys were made with this run's salt. */
    seal: dist/* optional */.lqM(fields/* text */.Qq),
    analysis: Tally,
    catalogue: Tally,
    /** Some of `catalogue` is about a package on which the last look-up had no verdict. */
    isUnanswered: dist/* optional */.lqM(fields/* flag */.Jt),
    /** Why it is not watched, though it may be in use. */
    lost: dist/* optional */.lqM((0,fields/* keyword */.Si)(['unshipped', 'gone'])),
});
/** `round` counts the announcements, so that one which comes again after a pass is not taken for a repeat. */
const Ledger = dist/* object */.Ikc({ round: fields/* count */.U9, entries: dist/* array */.YOg(Entry) });
const isAsWide = (watch, other) => monitoring/* WATCHES */.m.indexOf(watch) >= monitoring/* WATCHES */.m.indexOf(other);
const sealOf = ({ salt }) => (0,hash/* shortHash */.B)(8, salt);
function keysOf({ analysis, catalogue }) {
    return analysis.keys && catalogue.keys && new Set([...analysis.keys, ...catalogue.keys]);
}
function totalOf(entry) {
    return keysOf(entry)?.size ?? entry.analysis.count + entry.catalogue.count;
}
function withoutNames(entry) {
    return { ...entry, analysis: { ...entry.analysis, names: [] }, catalogue: { ...entry.catalogue, names: [] } };
}
function withCountsOnly(entry) {
    const counted = ({ count }) => (count > 0 ? { count, keys: null, names: [] } : NOTHING);
    return { ...entry, analysis: counted(entry.analysis), catalogue: counted(entry.catalogue) };
}
function sight(artifact, known, sighting) {
    const { monitor, now, salt } = sighting;
    const { analysis = NOTHING, catalogue = NOTHING } = known ?? {};
    const knownKeys = keysOf({ analysis, catalogue });
    const isKnown = ({ standsFor }) => standsFor !== undefined && [...(knownKeys ?? [])].some((key) => key.startsWith(standsFor));
    const blockers = blockersOf(artifact, sighting).filter((each) => !isKnown(each));
    // A run that overlaps with this one may have seen a later analysis.
    const isLatest = (known?.seenAt ?? 0) <= Date.parse(monitor.startedAt);
    const isWhole = artifact.error === null && artifact.findingsComplete && isLatest && !sighting.isCutShort;
    const isLookedUp = isWhole && monitor.lookedUpAt !== null;
    const kept = isLookedUp ? unanswered(catalogue, artifact, salt) : catalogue;
    const from = (lookedUp) => blockers.filter((each) => each.lookedUp === lookedUp);
    const isRenewed = isWhole || blockers.length > 0;
    const whole = {
        package: artifact.package,
        version: artifact.version,
        watch: known && isAsWide(known.watch, monitor.watch) ? known.watch : monitor.watch,
        seenAt: isRenewed ? now : (known?.seenAt ?? now),
        analysedAt: (isRenewed ? artifact.analysis?.time : known?.analysedAt) ?? null,
        url: artifact.reportUrl ?? known?.url ?? null,
        seal: sealOf(sighting),
        analysis: tallyOf(from(false), isWhole ? NOTHING : analysis),
        catalogue: tallyOf(from(true), kept),
        ...(isLookedUp && kept.count > 0 && { isUnanswered: true }),
    };
    const entry = monitor.isPublic ? withoutNames(whole) : whole;
    const fresh = knownKeys && blockers.filter(({ key }) => !knownKeys.has(key));
    const count = fresh ? new Set(fresh.map(({ key }) => key)).size : totalOf(entry) - totalOf({ analysis, catalogue });
    const names = fresh && !monitor.isPublic ? fresh.slice(0, MAX_NAMES).map(({ name }) => name) : [];
    return [entry, { package: entry.package, version: entry.version, url: entry.url, count, names }];
}
/** Whether this run would have watched the release, were it still one to watch. */
function isCovered(entry, { monitor, artifacts }) {
    return ((0,naming/* namesFitting */.Ei)(monitor.packages, [entry.package]).size > 0 &&
        isAsWide(monitor.watch, entry.watch) &&
        entry.seenAt <= Date.parse(monitor.startedAt) &&
        artifacts.every((each) => each.package !== entry.package || each.error === null));
}
function fateIn(entry, sighting) {
    const { monitor, artifacts, isCutShort, stored } = sighting;
    const fate = isCovered(entry, sighting) ? fateOf(entry, artifacts, monitor, stored?.get(entry.package)) : null;
    // Its successor may have the same findings, which this run has not looked for, or has had no answer about.
    const isSilent = (successor) => successor.package === entry.package && Boolean(unanswered(entry.catalogue, successor, sighting.salt).keys?.length);
    const isLess = isCutShort || (entry.catalogue.count > 0 && (monitor.lookedUpAt === null || artifacts.some(isSilent)));
    return fate === 'superseded' && isLess ? null : fate;
}
const unseenIn = (entries, { artifacts }) => entries.filter((entry) => !artifacts.some((artifact) => isSameRelease(entry, artifact)));
/** Those of which only the Portal's list can tell why a release is not watched any more. */
function packagesToList(entries, sighting) {
    const isInDoubt = (entry) => isCovered(entry, sighting) && fateOf(entry, sighting.artifacts, sighting.monitor, undefined) === null;
    return new Set(unseenIn(entries, sighting).flatMap((entry) => (isInDoubt(entry) ? [entry.package] : [])));
}
/** What blocks after this run, what of that is new, and which releases have left. */
function updateEntries(before, sighting) {
    const seal = sealOf(sighting);
    const known = before.map((entry) => (entry.seal === seal ? entry : withCountsOnly(entry)));
    const seen = sighting.artifacts.map((artifact) => sight(artifact, known.find((entry) => isSameRelease(entry, artifact)), sighting));
    const entries = seen.map(([entry]) => entry);
    const departures = [];
    for (const entry of unseenIn(known, sighting)) {
        const fate = fateIn(entry, sighting);
        if (fate === 'superseded' || fate === 'withdrawn')
            departures.push({ package: entry.package, version: entry.version, fate });
        else
            entries.push(fate ? { ...entry, lost: fate } : entry);
    }
    return {
        entries: entries.filter((entry) => totalOf(entry) > 0),
        news: seen.map(([, news]) => news).filter(({ count }) => count > 0),
        departures,
    };
}
/** Whether the run has itself seen something block. */
function seesBlock(sighting) {
    return sighting.artifacts.some((artifact) => blockersOf(artifact, sighting).length > 0);
}

// EXTERNAL MODULE: ./src/render/escape.ts
var render_escape = __webpack_require__(7789);
// EXTERNAL MODULE: ./src/render/finding-text.ts
var finding_text = __webpack_require__(7265);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(8522);
// EXTERNAL MODULE: ./src/render/limits.ts
var limits = __webpack_require__(9142);
// EXTERNAL MODULE: ./src/render/markdown/elements.ts
var markdown_elements = __webpack_require__(9251);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/render/wording.ts
var wording = __webpack_require__(3112);
// EXTERNAL MODULE: ./src/render/monitor/basis.ts
var basis = __webpack_require__(291);
;// CONCATENATED MODULE: ./src/render/monitor/issue.ts











const LEDGER = /^<!-- artifact-gate ledger ([\w+/=]+) -->\r?$/m;
const MAX_LEDGER_BYTES = 32 << 20;
/** How many releases a page lists, until it fits. */
const ROOMS = [200, 50, 10, 0];
/** What the ledger does without, until it fits. */
const ECONOMIES = [
    (entry) => entry,
    withoutNames,
    withCountsOnly,
    (entry) => ({ ...withCountsOnly(entry), url: null }),
];
const FATES = {
    superseded: 'a later release has shipped',
    withdrawn: 'rejected or revoked',
    unshipped: 'no longer counts as shipped, but may still be in use',
    gone: 'no longer in the Portal, but may still be in use',
};
/** The first line of a project's issue. */
function issueMarker(organization, group, project) {
    return `<!-- artifact-gate monitor ${(0,hash/* shortHash */.B)(16, organization, group, project)} -->`;
}
function issueTitle(project) {
    return (0,render_escape/* clip */.$Q)(`Shipped releases need a look: ${(0,render_escape/* flatten */.Bq)(project)}`, limits/* TITLE_LENGTH */.qt);
}
/** Null when an edit has damaged it. */
function readLedger(body) {
    try {
        const packed = Buffer.from(LEDGER.exec(body)?.[1] ?? '', 'base64');
        return dist/* parse */.qgA(Ledger, JSON.parse((0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: MAX_LEDGER_BYTES }).toString()));
    }
    catch {
        return null;
    }
}
function firstThatFits(choices, bytes, render) {
    let text = '';
    for (const choice of choices)
        if (Buffer.byteLength((text = render(choice))) <= bytes)
            break;
    return text;
}
const releaseName = (release) => `${(0,render_escape/* code */.aY)(release.package, 120)} ${(0,render_escape/* code */.aY)(release.version, 60)}`.trim();
const linked = (label, url) => (0,render_escape/* safeUrl */.Pl)(url) && (0,render_escape/* link */.nf)(label, url);
function releaseItem(release, ...facts) {
    const { names, count, url } = release;
    const more = names.length > 0 && count > names.length ? [`… and ${(0,units/* formatCount */.B4)(count - names.length)} more`] : [];
    const head = (0,markdown_elements/* inline */.mG)(releaseName(release), ...facts, linked('Full report', url));
    return [head, ...[...names.map((name) => (0,render_escape/* code */.aY)(name)), ...more].map((line) => `  - ${line}`)].join('\n');
}
function entryItem(entry, { artifacts, monitor }) {
    const { analysis, catalogue, analysedAt, seenAt, lost, isUnanswered } = entry;
    const count = totalOf(entry);
    const artifact = artifacts.find((each) => isSameRelease(each, entry));
    const isRead = artifact?.error === null && artifact.findingsComplete;
    const isLookedUp = catalogue.count === 0 || monitor.lookedUpAt !== null;
    return releaseItem({ ...entry, count, names: [...new Set([...analysis.names, ...catalogue.names])] }, `**${(0,units/* plural */.LS)(count, 'blocking finding')}**`, catalogue.count > 0 && `${(0,units/* formatCount */.B4)(catalogue.count)} from the look-up`, analysedAt && `analysis of ${(0,render_escape/* prose */.CS)(analysedAt.slice(0, 10))}`, isRead ? !isLookedUp && 'not looked up this time' : `as of ${(0,basis/* minuteOf */.iA)(seenAt)}`, isUnanswered === true && 'the catalogue has no verdict now on a package that blocked', lost !== undefined && FATES[lost]);
}
function footer({ artifacts, monitor, run }, entries) {
    const hasLookedUp = entries.some(({ catalogue }) => catalogue.count > 0);
    const checked = `Last checked at ${(0,basis/* minuteOf */.iA)(monitor.startedAt)}, with \`watch: ${monitor.watch}\`.`;
    return (0,markdown_elements/* stack */.t$)(artifacts.length > 0 && (0,render_escape/* prose */.CS)((0,basis/* basisSentence */.m0)(artifacts, monitor)), monitor.isPublic && 'This repository is public, or may be, so no finding is named here.', monitor.isPublic && hasLookedUp && (0,render_escape/* prose */.CS)((0,basis/* lookUpAdvice */.nG)(monitor)), (0,markdown_elements/* inline */.mG)(checked, linked('Workflow run', run.url)));
}
/** What blocks now, and hidden below it the ledger from which the next run goes on. */
function issueBody(marker, ledger, result, departures = []) {
    const { entries } = ledger;
    const packed = firstThatFits(ECONOMIES, 0.7 * limits/* COMMENT_BYTES */.GJ, (economy) => (0,external_node_zlib_.deflateRawSync)(JSON.stringify({ ...ledger, entries: entries.map(economy) })).toString('base64'));
    const unread = result.artifacts.filter(({ error }) => error !== null);
    const project = (0,render_escape/* code */.aY)(result.monitor.project);
    const heading = entries.length > 0
        ? `## ${markdown_elements/* ICONS */.Ze.fail} ${(0,units/* plural */.LS)(entries.length, 'shipped release')} of ${project} would not pass now`
        : result.verdict === 'pass'
            ? `## ${markdown_elements/* ICONS */.Ze.pass} Nothing blocks the watched releases of ${project}`
            : result.artifacts.length === 0
                ? `## ${markdown_elements/* ICONS */.Ze.error} No shipped release of ${project} is in use`
                : `## ${markdown_elements/* ICONS */.Ze.error} It is not known whether anything blocks the releases of ${project}`;
    return firstThatFits(ROOMS, limits/* COMMENT_BYTES */.GJ, (room) => (0,markdown_elements/* stack */.t$)(marker, heading, (0,markdown_elements/* bullets */.e5)(entries, room, (entry) => entryItem(entry, result)), departures.length > 0 &&
        `**No longer watched:** ${(0,wording/* listSome */.XT)(departures, Math.min(room, 20), (each) => `${releaseName(each)} (${FATES[each.fate]})`)}.`, unread.length > 0 && `**No verdict this time:** ${(0,wording/* listSome */.XT)(unread, Math.min(room, 20), releaseName)}.`, result.verdict === 'error' && 'The last run ended with an error, so there may be more. Its log says why.', entries.length > 0 &&
        '**What to do:** Ship a release with the fix, revoke the release, or waive the finding. This issue closes itself when a run passes that covers all of the above.', entries.some(({ lost }) => lost) &&
        'A release that has vanished cannot be judged again. Once it is out of use, close this issue by hand.', footer(result, entries), 'Each run rewrites this text, so put your notes in a comment.', `<!-- artifact-gate ledger ${packed} -->`));
}
/** The first line is the same for two runs that have the same to tell. */
function newsComment({ round, entries }, news, result) {
    const told = news.map((each) => [each.package, each.version, each.count, each.names].join()).sort();
    const marker = `<!-- artifact-gate news ${(0,hash/* shortHash */.B)(16, String(round), ...told)} -->`;
    const body = firstThatFits(ROOMS, limits/* COMMENT_BYTES */.GJ, (room) => (0,markdown_elements/* stack */.t$)(marker, `**Something new blocks ${(0,units/* plural */.LS)(news.length, 'shipped release')}.**`, (0,markdown_elements/* bullets */.e5)(news, room, (each) => releaseItem(each, (0,units/* plural */.LS)(each.count, 'new blocking finding'))), footer(result, entries)));
    return { marker, body };
}

;// CONCATENATED MODULE: ./src/app/publish/issue.ts









/** GitHub has no conditional write, so the issue is read back, in case another run has written at the same time. */
const MAX_ROUNDS = 3;
/** Keeps the project's one issue, and gives the warnings about it. */
async function publishIssue({ log, clock, portal }, issues, { organization = '', group = '', token = '' }, result) {
    const { monitor, artifacts, verdict } = result;
    const marker = issueMarker(organization, group, monitor.project);
    const sighting = {
        monitor,
        artifacts,
        isCutShort: result.error !== null,
        now: clock.now(),
        // Whoever has the token can read the findings in the Portal.
        salt: monitor.isPublic ? (0,hash/* shortHash */.B)(64, marker, token) : '',
        nameOf: (each) => (0,render_escape/* clip */.$Q)((0,finding_text/* findingName */.f$)(each), 200),
    };
    const blocks = seesBlock(sighting);
    const warnings = [];
    for (let round = 0; round < MAX_ROUNDS; round++) {
        const all = await issues.own(marker);
        const [issue = all.at(-1), ...copies] = all.filter(({ isOpen }) => isOpen);
        if (issue === undefined) {
            // The list can lag behind the issue that this run has just opened.
            if (!blocks || round > 0)
                break;
            const body = issueBody(marker, { round: 0, entries: updateEntries([], sighting).entries }, result);
            const wasStored = async () => (await issues.own(marker)).length > 0;
            await issues.create(issueTitle(monitor.project), body, wasStored);
            log.info('Opened the issue.');
            continue;
        }
        if (!issue.isOpen && !blocks)
            break;
        const ledger = readLedger(issue.body);
        if (ledger === null && !blocks) {
            return [`An edit has damaged what issue ${issue.number} knew, so it stays open. Close it by hand.`];
        }
        const known = knownBy(issue, copies, result);
        const stored = await storedVersions(portal, monitor.project, packagesToList(known, sighting));
        const { entries, news, departures } = updateEntries(known, { ...sighting, stored });
        if (round > 0 && issue.isOpen && news.length + copies.length === 0)
            break;
        // The comment goes first: once the body knows a finding, no run announces it.
        if (news.length > 0) {
            await announce(issues, issue, newsComment({ round: ledger?.round ?? 0, entries }, news, result)).catch((error) => {
                // The issue may be locked, and its body can still be kept.
                if (!(error instanceof errors/* Refusal */.P_) || error.reason === 'rate-limit')
                    throw error;
                warnings.push(`The issue has no comment on what is new. ${error.message} ${error.remedy}`.trim());
            });
        }
        const closes = verdict === 'pass' && entries.length === 0;
        const next = { round: (ledger?.round ?? 0) + Math.sign(news.length), entries };
        const body = issueBody(marker, next, result, departures);
        await issues.update(issue.number, body, closes ? 'completed' : issue.isOpen ? undefined : 'reopened');
        log.info(`${closes ? 'Closed' : issue.isOpen ? 'Updated' : 'Reopened'} issue ${issue.number}.`);
        for (const copy of copies)
            await issues.update(copy.number, `Duplicate of #${issue.number}`, 'not_planned');
        if (verdict === 'pass' && !closes)
            warnings.push(whyOpen(issue, entries));
        if (!blocks)
            break;
    }
    return warnings;
}
function whyOpen({ number }, entries) {
    const isUncovered = entries.some(({ lost, isUnanswered }) => !lost && !isUnanswered);
    const ways = isUncovered
        ? 'Run with the `package`, `watch` and `look-up-packages` that found them, or close'
        : 'Close';
    const until = isUncovered ? '' : ' once nothing in it needs a look';
    return `Issue ${number} stays open: it lists ${(0,units/* plural */.LS)(entries.length, 'release')} that this run could not clear. ${ways} it by hand${until}.`;
}
/** A package that cannot be listed is left out, and its releases stay in the issue. */
async function storedVersions(portal, project, packages) {
    const stored = new Map();
    try {
        for (const name of packages) {
            const versions = (0,lookup/* orNull */.Xd)(await portal.listVersions({ project, package: name })) ?? [];
            stored.set(name, versions.map((version) => version.name));
        }
    }
    catch (error) {
        if (!(error instanceof errors/* GateError */.ue))
            throw error;
    }
    return stored;
}
/** Whoever closed the issue has dismissed the releases that are not watched any more. */
function knownBy(issue, copies, { artifacts }) {
    const all = [issue, ...copies].flatMap(({ body }) => readLedger(body)?.entries ?? []);
    const entries = all.filter((entry, index) => all.findIndex((other) => isSameRelease(entry, other)) === index);
    return issue.isOpen ? entries : entries.filter((entry) => artifacts.some((each) => isSameRelease(entry, each)));
}
/** Leaves one such comment, however many runs have it to make. */
async function announce({ comments }, { number }, { marker, body }) {
    const wasStored = async () => (await comments.own(number, marker)).length > 0;
    if (await wasStored())
        return;
    await comments.create(number, body, wasStored);
    for (const { id } of (await comments.own(number, marker)).slice(1))
        await comments.remove(id);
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

/***/ 7617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fl: () => (/* binding */ findingKey),
/* harmony export */   kx: () => (/* binding */ resultAssetNames),
/* harmony export */   v3: () => (/* binding */ isEchoOf),
/* harmony export */   wg: () => (/* binding */ packageOf),
/* harmony export */   yc: () => (/* binding */ withListed)
/* harmony export */ });
/* harmony import */ var _findings_advisories_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8563);
/* harmony import */ var _dependencies_versions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6144);
/* harmony import */ var _gate_severity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1164);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(299);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1128);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9440);
/* harmony import */ var _model_purl_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3172);
/* harmony import */ var _model_status_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9599);
/* harmony import */ var _publishing_evidence_names_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9165);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1621);










/** The names under which `attach-to-release` may have put a release's result. They depend on the run that did. */
function resultAssetNames(ref) {
    const name = (0,_versions_names_js__WEBPACK_IMPORTED_MODULE_7__/* .portableName */ .B0)(ref.package);
    const names = [name, `${name}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .shortHash */ .B)(8, ref.project, ref.package, ref.version)}`];
    return [ref.project, null].flatMap((project) => names.map((each) => (0,_publishing_evidence_names_js__WEBPACK_IMPORTED_MODULE_6__/* .assetName */ .S)(project, each, ref.version, 'result.json')));
}
/** One version of one package, however a report or the catalogue spells it. */
function packageOf(component, path = '') {
    const purl = (0,_model_purl_js__WEBPACK_IMPORTED_MODULE_5__/* .parsePurl */ .$l)(component?.purl ?? '');
    return `${(0,_findings_advisories_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(component, path)}@${(0,_dependencies_versions_js__WEBPACK_IMPORTED_MODULE_1__/* .versionKey */ ._5)(purl?.type ?? '', purl?.version || (component?.version ?? ''))}`;
}
/**
 * Names a finding in bytes that do not change. A fingerprint would not do: it depends on the baseline that the release
 * had, and on the release of artifact-gate that made it.
 */
function findingKey({ id, advisory, component, path, lookedUp }) {
    return `${id.toUpperCase()}\n${advisory || lookedUp ? packageOf(component, path) : path}`;
}
/** Whether the catalogue's finding says what the analysis's says. The catalogue does not name a package's files. */
function isEchoOf(echo, own) {
    const isSummary = echo.id === `${own.assessment}-assessment`;
    if (!isSummary && echo.id.toUpperCase() !== own.id.toUpperCase())
        return false;
    if (own.component)
        return packageOf(own.component) === packageOf(echo.component);
    return echo.advisory === null && echo.component !== null && `/${own.path}`.includes(`/${echo.component.name}/`);
}
const THREATS = ['exploited', 'usedByMalware', 'mandated'];
/** A finding with a worse status, a further threat or a higher severity is no longer what was listed. */
function hasGrownWorse(now, then) {
    const rank = ({ severity }) => _model_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .SEVERITIES */ .oC.indexOf(severity);
    return (!(0,_model_status_js__WEBPACK_IMPORTED_MODULE_8__/* .reaches */ .O6)(then.status, now.status) ||
        THREATS.some((threat) => (0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(now)[threat] && !(0,_gate_severity_js__WEBPACK_IMPORTED_MODULE_2__/* .threatOf */ .E9)(then)[threat]) ||
        (now.advisory !== null && rank(now) < rank(then)));
}
/** Marks as `existing` the findings that a result file listed. The verdict then decides what that lifts. */
function withListed(findings, listed) {
    const open = listed.filter(({ state }) => state !== 'fixed');
    const byKey = (0,_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$)(open, findingKey);
    return findings.map((finding) => {
        const earlier = finding.lookedUp && finding.advisory === null
            ? // A summary may stand for anything, so it is never known.
                open.filter((each) => each.id === finding.id && isEchoOf(finding, each))
            : (byKey.get(findingKey(finding)) ?? []);
        const isKnown = earlier.some((each) => !hasGrownWorse(finding, each) && finding.lines.every((line) => each.lines.includes(line)));
        return isKnown ? { ...finding, state: 'existing' } : finding;
    });
}


/***/ }),

/***/ 4049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ useOf),
/* harmony export */   x: () => (/* binding */ releaseLines)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1128);
/* harmony import */ var _versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4991);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);
/* harmony import */ var _versions_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3837);
/* harmony import */ var _versions_releases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5751);
/* harmony import */ var _versions_standing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5461);






/**
 * Lines of a package's releases, of each of which the first that is in use gets watched. So a prerelease is watched
 * only until a final release of its line has shipped. `stored` lists the versions, newest upload first.
 */
function releaseLines(watch, stored, tags) {
    const names = stored.filter((name) => !(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(name));
    if (watch === 'all')
        return names.map((name) => [name]);
    const releases = (0,_versions_releases_js__WEBPACK_IMPORTED_MODULE_3__/* .readReleases */ .tl)(names, tags);
    const versions = [...releases].flatMap(([tag, { version }]) => (version ? [{ tag, stored: tag, version }] : []));
    const ranked = [...(0,_versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .highestFirst */ .L6)(versions, _versions_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR), ...(0,_versions_candidates_js__WEBPACK_IMPORTED_MODULE_0__/* .highestFirst */ .L6)(versions, (version) => !(0,_versions_order_js__WEBPACK_IMPORTED_MODULE_2__/* .isFinal */ .dR)(version))];
    const namesOf = (line) => line.map(({ tag }) => tag);
    // Names that are no versions have only the order of their uploads.
    const finalsFirst = (among) => [true, false].flatMap((final) => among.filter((name) => releases.get(name)?.version === null && releases.get(name)?.isFinal === final));
    const firstVersion = names.findIndex((name) => releases.get(name)?.version);
    const [later, earlier] = firstVersion < 0 ? [names, []] : [names.slice(0, firstVersion), names.slice(firstVersion)];
    const lines = watch === 'majors'
        ? [...[...(0,_maps_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$)(ranked, ({ version }) => version.numbers[0]).values()].map(namesOf), finalsFirst(names)]
        : [[...namesOf(ranked), ...finalsFirst(earlier)], finalsFirst(later)];
    return lines.filter((line) => line.length > 0);
}
/** A release that a person has withdrawn needs no watching: that is the answer to an alert. */
function useOf(standing) {
    if ((0,_versions_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithdrawn */ .r4)(standing))
        return 'withdrawn';
    if ((0,_versions_standing_js__WEBPACK_IMPORTED_MODULE_4__/* .hasShipped */ ._x)(standing))
        return 'in-use';
    return standing.published === null ? 'unknown' : 'unshipped';
}


/***/ }),

/***/ 9165:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ assetName),
/* harmony export */   Y: () => (/* binding */ evidenceNames)
/* harmony export */ });
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(299);
/* harmony import */ var _versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);


/** Leaves room, within the 255 characters of a file name, for a report's name and a temporary ending. */
const MAX_STEM_LENGTH = 200;
/** A name for each artifact that is safe as a folder and in an asset, and unique even where letter case is ignored. */
function evidenceNames(refs) {
    const names = refs.map((ref) => (0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(ref.package));
    const isShared = (name) => names.filter((other) => other.toLowerCase() === name.toLowerCase()).length > 1;
    return refs.map((ref, index) => {
        const name = names[index] ?? '';
        return isShared(name) ? `${name}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(8, ref.project, ref.package, ref.version)}` : name;
    });
}
/**
 * `project` is given where it is not the repository's own, since several projects can share one release. Its two
 * hyphens keep the package `app` of the project `web` from replacing the assets of the package `web-app`.
 */
function assetName(project, evidenceName, version, fileName) {
    const stem = `${project === null ? '' : `${(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(project)}--`}${evidenceName}-${(0,_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .portableName */ .B0)(version)}`;
    const short = stem.length > MAX_STEM_LENGTH ? `${stem.slice(0, MAX_STEM_LENGTH)}-${(0,_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .B)(8, stem)}` : stem;
    return `${short}.${fileName}`;
}


/***/ }),

/***/ 291:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iA: () => (/* binding */ minuteOf),
/* harmony export */   m0: () => (/* binding */ basisSentence),
/* harmony export */   nG: () => (/* binding */ lookUpAdvice)
/* harmony export */ });
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6673);
/* harmony import */ var _units_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3647);


/** "2030-03-31 02:17 UTC" */
function minuteOf(moment) {
    return `${new Date(moment).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}
/** What an answer about these releases rests on, and how old that is. Every surface has this sentence. */
function basisSentence(artifacts, { lookedUpAt, coverage }) {
    const days = artifacts.flatMap(({ analysis }) => analysis?.time?.slice(0, 10) ?? []).sort();
    const span = [...new Set([days[0], days.at(-1)])].join(' to ');
    const analyses = `the stored ${artifacts.length === 1 ? 'analysis' : 'analyses'} of ${span || 'an unknown date'}`;
    const alone = (why) => `This rests on ${analyses} alone. A rescan does not know a later advisory, and ${why}.`;
    if (coverage === undefined)
        return alone('the packages were not looked up (`look-up-packages`)');
    if (lookedUpAt === null)
        return alone('the packages could not be looked up');
    const { packages, judged } = coverage;
    if (packages === 0)
        return alone('no report names a package to look up');
    const all = (0,_units_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(packages, 'package');
    if (judged === 0)
        return alone(`the Community catalogue has no verdict on the ${all}`);
    const rest = judged < packages ? ` It has no verdict on ${(0,_units_js__WEBPACK_IMPORTED_MODULE_0__/* .formatCount */ .B4)(packages - judged)} of ${all}.` : '';
    return `This rests on ${analyses}, and on a look-up of the packages in the Community catalogue at ${minuteOf(lookedUpAt)}.${rest}`;
}
/** For a public page, which names no finding. */
function lookUpAdvice({ project, packages, watch }) {
    const scope = packages === '{name}' ? '' : ` --package ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(packages)}`;
    const command = `artifact-gate monitor --project ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r)(project)}${scope} --watch ${watch} --look-up-packages`;
    return `The Portal does not show what the look-up found. To see it, run this on your own machine: \`${command}\``;
}


/***/ })

};
