export const id = 9873;
export const ids = [9873,5442];
export const modules = {

/***/ 9873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openConclusion: () => (/* binding */ openConclusion)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/core/publishing/evidence-names.ts
var evidence_names = __webpack_require__(9165);
// EXTERNAL MODULE: ./src/core/versions/names.ts
var versions_names = __webpack_require__(1621);
// EXTERNAL MODULE: ./src/app/analysis/wait.ts + 1 modules
var wait = __webpack_require__(3151);
// EXTERNAL MODULE: ./src/app/item.ts
var app_item = __webpack_require__(3496);
// EXTERNAL MODULE: ./src/app/judge/index.ts + 1 modules
var app_judge = __webpack_require__(4518);
// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/policy.ts
var policy = __webpack_require__(2109);
// EXTERNAL MODULE: ./src/core/lookup.ts
var lookup = __webpack_require__(8865);
// EXTERNAL MODULE: ./src/core/model/analysis.ts
var model_analysis = __webpack_require__(2615);
// EXTERNAL MODULE: ./src/core/model/event.ts
var model_event = __webpack_require__(5541);
// EXTERNAL MODULE: ./src/core/versions/baseline.ts + 1 modules
var versions_baseline = __webpack_require__(3265);
// EXTERNAL MODULE: ./src/core/versions/standing.ts
var versions_standing = __webpack_require__(5461);
// EXTERNAL MODULE: ./src/app/analysis/load.ts
var load = __webpack_require__(3440);
;// CONCATENATED MODULE: ./src/app/judge/stored.ts









/** Loads all that the verdict on a stored version rests on, and has it judged. */
class StoredJudge {
    world;
    judge;
    inspector;
    event;
    settings;
    constructor(world, judge, inspector, event, settings) {
        this.world = world;
        this.judge = judge;
        this.inspector = inspector;
        this.event = event;
        this.settings = settings;
    }
    async run(analysed, artifactFile, notes) {
        const { ref, analysis, baseline, listing, submission, isFresh } = analysed;
        const { diffWith, approveOnPass, markReleased } = this.settings;
        const [{ reports, copies }, standing] = await Promise.all([
            (0,load/* loadReports */.yc)(this.world, ref, analysis, { ...baseline, wasCompared: isFresh && baseline.version !== null }, notes, (0,policy/* needsFullReport */.H5)(this.judge.policy)),
            isFresh ? null : this.world.portal.standing(ref).then(lookup/* orNull */.Xd),
        ]);
        await this.checkBase(analysed, (0,missing_reports/* present */.Eb)(reports.diff), notes);
        const preview = (0,model_event/* basePreviewOf */.Zg)(this.event, ref.version);
        const isHeld = listing.some(({ name }) => name === preview);
        const isToBePromoted = (approveOnPass || markReleased) && !(0,versions_names/* isPreview */.bU)(ref.version);
        const terms = {
            subject: { package: ref.package, sha256: analysis.sha256 },
            lifts: (0,versions_baseline/* liftsOf */.QH)(baseline, isHeld),
            withdrawn: standing && (0,versions_standing/* isWithdrawn */.r4)(standing) ? { approval: standing.approval, isToBePromoted } : undefined,
            diff: diffWith === 'required' ? 'required' : baseline.version === null ? 'unwanted' : 'wanted',
            wantsRepro: Boolean(submission?.reproSha256),
        };
        const base = preview === null ? missing_reports/* UNNEEDED */.Jn : await this.loadBase({ ...ref, version: preview }, isHeld, reports, terms, notes);
        const holdsPrivateKey = (0,missing_reports/* present */.Eb)(reports.report)?.holdsPrivateKey;
        return { copies, holdsPrivateKey, ...(await this.judge.judge({ ...reports, base }, terms, artifactFile)) };
    }
    /** An earlier upload, by `submit` or by another run, chose the base of the diff. */
    async checkBase({ ref, analysis, baseline, listing, isFresh }, diff, notes) {
        const check = (0,model_analysis/* baselineDiff */.DL)(analysis.checks);
        const names = [diff?.changes.from, check?.reference].filter(Boolean);
        const held = listing.find(({ name, id }) => names.includes(name) || names.includes(id))?.name;
        const base = held ?? names[0] ?? null;
        if (base === baseline.version || (isFresh && !diff?.changes.from) || (base === null && check))
            return;
        if (held)
            await this.inspector.assertBase(ref, baseline, held, listing);
        notes.warn((0,versions_baseline/* otherBaseWarning */.qQ)(ref, baseline, base));
    }
    /** The base branch's findings. Its running analysis is waited for only where they could turn the verdict. */
    async loadBase(ref, isHeld, reports, terms, notes) {
        const own = (0,missing_reports/* present */.Eb)(reports.report);
        if (!own?.observations.length)
            return missing_reports/* UNNEEDED */.Jn;
        const { findings } = this.judge.preview(reports, terms);
        const unexplained = findings.filter(({ state, liftedBy }) => state === 'new' || (state === 'existing' && terms.lifts !== 'baseline' && !liftedBy));
        const matters = this.judge.policy.onlyNew && unexplained.some(({ blocking, assessment }) => blocking && assessment !== 'malware');
        if (matters && !isHeld) {
            notes.notice(`The package has no ${ref.version}, so a finding that is already on the base branch counts as new. To get one, run this step on pushes to \`${this.event.base?.branch}\` too.`);
        }
        if (!isHeld || unexplained.length === 0)
            return missing_reports/* UNNEEDED */.Jn;
        const progress = await (0,load/* orMissing */.Mr)(this.world.portal.progress(ref).then(lookup/* orNull */.Xd));
        if (progress instanceof missing_reports/* Missing */.JR)
            return matters ? progress : missing_reports/* UNNEEDED */.Jn;
        if (progress?.state === 'failed')
            return new missing_reports/* Missing */.JR('refused', `The analysis of ${ref.version} has failed.`);
        if (progress?.state !== 'done' && !matters)
            return missing_reports/* UNNEEDED */.Jn;
        const report = await (0,load/* loadEarlier */.Nz)(this.world, ref, own.engine, notes);
        return report instanceof missing_reports/* Missing */.JR ? report : { version: ref.version, report };
    }
}

// EXTERNAL MODULE: ./src/app/release/approval.ts
var approval = __webpack_require__(4014);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/notes.ts
var core_notes = __webpack_require__(7634);
// EXTERNAL MODULE: ./src/render/units.ts
var units = __webpack_require__(3647);
// EXTERNAL MODULE: ./src/app/publish/vex.ts
var vex = __webpack_require__(4824);
// EXTERNAL MODULE: ./src/app/result.ts
var app_result = __webpack_require__(8570);
// EXTERNAL MODULE: ./src/app/store/file-upload.ts
var file_upload = __webpack_require__(6973);
;// CONCATENATED MODULE: ./src/app/release/attach.ts








const MAX_ASSET_BYTES = 2 * 1024 ** 3;
const VEX_FILE = 'openvex.json';
const DRAFT_FIRST = 'Create the release as a draft, run the gate, and publish the release afterwards.';
function earnsEvidence(verdict, warnOnly) {
    return verdict === 'pass' || (verdict === 'fail' && warnOnly);
}
/** Finds the release that takes the evidence. It runs before any upload, so that a hopeless run costs nothing. */
async function findDestination(forge, tag) {
    if (tag === null)
        throw new errors/* GateError */.ue('`attach-to-release` needs a tag, and this run has none.', 'Set `tag`.');
    if (forge === null) {
        throw new errors/* GateError */.ue('`attach-to-release` needs GitHub.', 'Set `GITHUB_API_URL`, `GITHUB_REPOSITORY` and a GitHub token.');
    }
    const [release, ...others] = await forge.releases.find(tag);
    if (release === undefined) {
        const remedy = `${DRAFT_FIRST} A draft is visible only with the permission \`contents: write\`.`;
        throw new errors/* GateError */.ue(`There is no release for the tag ${tag} to attach the evidence to.`, remedy);
    }
    if (others.length > 0) {
        const message = `${others.length + 1} draft releases name the tag ${tag}, so it is ambiguous which takes the evidence.`;
        throw new errors/* GateError */.ue(message, 'Delete all but one of the drafts.');
    }
    if (release.immutable && !release.draft) {
        throw new errors/* GateError */.ue(`The release of ${tag} is published and immutable, so nothing can be attached.`, DRAFT_FIRST);
    }
    return { tag, release, releases: forge.releases };
}
/** Puts evidence on one release. */
class Attacher {
    world;
    destination;
    ownProject;
    resultOf;
    /** By `describeRef`. */
    results = new Map();
    constructor(world, destination, 
    /** The project that an asset's name leaves out. */
    ownProject, resultOf) {
        this.world = world;
        this.destination = destination;
        this.ownProject = ownProject;
        this.resultOf = resultOf;
    }
    async reports({ ref, name, files }) {
        const oversized = files.find(({ size }) => size >= MAX_ASSET_BYTES);
        if (oversized) {
            throw new errors/* GateError */.ue(`${oversized.name} has ${(0,units/* formatBytes */.z3)(oversized.size)}, and a release asset must be under 2 GiB.`, 'It is saved in `report-dir`. Keep it elsewhere, and use `archive` instead of `attach-to-release`.');
        }
        const attached = [];
        try {
            for (const file of files) {
                // GitHub refuses an empty asset, and a CSV report with no rows can be one.
                attached.push(await this.attach(file.size > 0 ? file : ['\n'], this.assetName(ref, name, file.name)));
            }
            return { shown: { attached } };
        }
        catch (error) {
            return { shown: { attached, error: (0,errors/* toProblem */.H8)(error) } };
        }
    }
    /** Attaches the VEX file, or removes an earlier run's when this one has nothing to say. */
    async vex(name, artifact, verdict) {
        const content = await (0,vex/* vexJson */.y)(this.resultOf(verdict, artifact), this.world.clock.now());
        if (content)
            return [await this.attach(content, this.assetName(artifact, name, VEX_FILE))];
        await this.detach(this.assetName(artifact, name, VEX_FILE));
        return [];
    }
    /** For a run that attaches nothing: the waivers behind an earlier run's VEX file may be gone, and be the cause. */
    async withdrawVex(name, artifact, notes) {
        const asset = this.assetName(artifact, name, VEX_FILE);
        if (await notes.orWarn(`An earlier ${asset} may still be on the release.`, this.detach(asset)))
            notes.notice(`${asset} is removed from the release, since this run does not confirm it.`);
    }
    /** The result lists the files that belong to it, so it comes after them. `verdict` is that of the whole run. */
    async result(name, artifact, verdict) {
        const asset = this.assetName(artifact, name, 'result.json');
        // Noted first, so that a VEX file does not outlast a result that could not be attached.
        const own = { name };
        this.results.set((0,versions_names/* describeRef */.Ro)(artifact), own);
        const attached = [...artifact.attached, ...(await this.vex(name, artifact, verdict)), asset];
        own.asset = await this.attach((0,app_result/* resultJson */.y3)(this.resultOf(verdict, { ...artifact, attached })), asset);
        return { shown: { attached } };
    }
    /** A result that was attached before something else failed must not go on saying that the run passed. */
    async correctResults(items) {
        const corrected = [];
        for (const { result: reached, state } of items) {
            const { name, asset } = this.results.get((0,versions_names/* describeRef */.Ro)(reached)) ?? {};
            const notes = new core_notes/* Notes */.u();
            if (name !== undefined)
                await this.withdrawVex(name, reached, notes);
            const result = { ...reached, attached: reached.attached.filter((each) => !each.endsWith(`.${VEX_FILE}`)) };
            if (asset)
                await notes.orWarn(`${asset} still has the earlier verdict.`, this.attach((0,app_result/* resultJson */.y3)(this.resultOf('error', result)), asset));
            corrected.push({ state, result: { ...result, notes: [...result.notes, ...notes.all] } });
        }
        return corrected;
    }
    assetName({ project, version }, name, fileName) {
        return (0,evidence_names/* assetName */.S)(project === this.ownProject ? null : project, name, version, fileName);
    }
    async detach(asset) {
        const { release, releases, tag } = this.destination;
        const wasThere = await releases.detach(release, asset);
        if (wasThere)
            this.world.log.info(`Removed ${asset} from the release of ${tag}.`);
        return wasThere;
    }
    async attach(source, asset) {
        const { files, log } = this.world;
        const { release, releases, tag } = this.destination;
        const file = 'path' in source ? source : await files.write(await files.scratchPath('asset'), source);
        const content = new file_upload/* FileUpload */.e(this.world, { ...file, name: asset });
        await releases.attach(release, asset, content, await content.sha256());
        log.info(`Attached ${asset} to the release of ${tag}.`);
        return asset;
    }
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/model/report-types.ts
var report_types = __webpack_require__(447);
// EXTERNAL MODULE: ./src/app/analysis/download.ts
var download = __webpack_require__(3264);
;// CONCATENATED MODULE: ./src/app/release/evidence.ts









/** Saves the reports that were asked for under `report-dir`. */
class EvidenceSaver {
    world;
    event;
    settings;
    attaches;
    publicity;
    constructor(world, event, settings, 
    /** Whether a release's files are meant to be attached. */
    attaches) {
        this.world = world;
        this.event = event;
        this.settings = settings;
        this.attaches = attaches;
    }
    async save(subject, notes, result) {
        const { world, settings } = this;
        const { ref, analysis, name } = subject;
        const attaches = this.attaches && !(0,versions_names/* isPreview */.bU)(ref.version);
        const wanted = [...(settings.archive || attaches ? ['archive'] : []), ...settings.reports];
        if (wanted.length === 0)
            return { files: [] };
        const mayLeak = wanted.some(report_types/* mayHoldKeys */.pz) && !settings.allowPublicSecrets && (await (this.publicity ??= this.isPublic()));
        const { danger, json } = mayLeak
            ? await this.keyDanger(subject, result)
            : { danger: null, json: subject.copies.json };
        const downloaded = new Map();
        for (const type of wanted.filter((each) => danger === null || !(0,report_types/* mayHoldKeys */.pz)(each))) {
            const atHand = type === 'json' ? json : type === 'diff' ? subject.copies.diff : undefined;
            if (type === 'diff' && !atHand && !(0,model_analysis/* baselineDiff */.DL)(analysis.checks)) {
                notes.notice('There is no diff report to save, since this version was compared with none.');
            }
            else
                downloaded.set(type, atHand ?? (await this.download(subject, type)));
        }
        // Most of these files do not say whose they are, so the version must still be ours after the last of them.
        await (0,wait/* confirmOurs */.eW)(world, ref, analysis.sha256);
        const files = [];
        for (const [type, path] of downloaded) {
            const destination = (0,external_node_path_.join)(await world.files.reportDir(), name, (0,report_types/* reportFileName */.cq)(type, settings.purlType));
            files.push(await world.files.write(destination, world.files.read(path)));
            await world.files.remove(path);
        }
        const shown = { reports: files.map((file) => `${name}/${file.name}`) };
        if (danger === null)
            return { files, shown };
        const message = `The archive and the \`json\` report are withheld: they can hold private keys, this repository is public, and ${danger}.`;
        const remedy = 'Remove the secrets from the artifact, or set `allow-public-secrets: true` if they are harmless.';
        if (attaches && earnsEvidence(result.verdict, settings.warnOnly)) {
            return {
                files,
                shown: { ...shown, error: { message: `${message} So nothing is attached to the release.`, remedy } },
            };
        }
        notes.warn(`${message} ${remedy}`);
        return { files, shown };
    }
    async download({ ref, analysis }, type) {
        const path = await this.world.files.scratchPath(type);
        (0,lookup/* required */.mw)(await (0,download/* untilExported */.uS)(this.world, ref, type, analysis.sha256, () => this.world.portal.download(ref, type, path)));
        return path;
    }
    /** Why the files that can hold private keys must not be saved, or null. */
    async keyDanger({ ref, analysis, copies, holdsPrivateKey }, { assessments }) {
        const secrets = [analysis.checks.assessments.secrets, assessments.find(({ name }) => name === 'secrets')];
        if (secrets.some((each) => each?.status !== 'pass'))
            return { danger: 'the secrets assessment is not `pass`', json: copies.json };
        const fetched = holdsPrivateKey === undefined ? (0,lookup/* required */.mw)(await (0,download/* fetchDigest */.x7)(this.world, ref, analysis.sha256, 'subject')) : null;
        const danger = (fetched?.value.holdsPrivateKey ?? holdsPrivateKey) ? 'the report holds a private key' : null;
        return { danger, json: fetched?.path ?? copies.json };
    }
    /**
     * A repository counts as public unless GitHub says that it is not. A re-run gets its first attempt's event, so that
     * event's "private" can be out of date. A folder outside a workflow is the user's own.
     */
    async isPublic() {
        const { event, world } = this;
        if (event.repository === null)
            return false;
        if (event.isPublic)
            return true;
        const fallback = event.isPublic ?? true;
        try {
            return (await world.forge?.isPublic()) ?? fallback;
        }
        catch (error) {
            world.log.info(`Taking the repository for ${fallback ? 'public' : 'private, as the event says'}. ${(0,errors/* survivable */.K1)(error)}`);
            return fallback;
        }
    }
}

// EXTERNAL MODULE: ./src/core/options/table.ts
var table = __webpack_require__(7070);
// EXTERNAL MODULE: ./src/app/release/retire.ts
var retire = __webpack_require__(5442);
;// CONCATENATED MODULE: ./src/app/release/index.ts







/** Says what the inputs for releases come to, where that is nothing yet. */
function previewRelease(settings, hasRelease, tag, notes) {
    const asked = ['attachToRelease', 'markReleased', 'approveOnPass'].filter((key) => settings[key]);
    const names = asked.map((key) => `\`${(0,table/* inputName */.yu)(key)}\``).join(', ');
    if (names !== '' && !hasRelease)
        notes.notice(`This is a preview, so nothing is done for ${names}.`);
    else if (settings.dryRun && settings.command === 'adopt')
        notes.notice('Unless it holds malware, the run would mark the version as released.');
    else if (names !== '' && settings.dryRun) {
        notes.notice(`After a pass, the run would act on ${names}${tag ? `, with the release of ${tag}` : ''}.`);
    }
}
function whyNotPromoted({ command, approveOnPass, markReleased }, version) {
    const undone = [approveOnPass && 'approved', markReleased && 'marked as released'].filter(Boolean).join(' or ');
    const fact = `${version} is not ${undone}, since the run's verdict is \`fail\`.`;
    return command === 'adopt'
        ? fact
        : `${fact} To make a release that has shipped the baseline with its findings, use the command \`adopt\`.`;
}
/** The release stage. Each part is finished for all artifacts before the next, so that one's failure promotes none. */
async function release(world, settings, terms, judged) {
    const { approveOnPass, markReleased, warnOnly } = settings;
    const { destination, reason } = terms;
    const items = [...judged];
    const promotes = () => (approveOnPass || markReleased) && (0,app_item/* verdictOf */.Vj)(items) === 'pass';
    const goesAhead = () => earnsEvidence((0,app_item/* verdictOf */.Vj)(items), warnOnly);
    const forEachRelease = async (isDue, part) => {
        for (const [index, item] of items.entries()) {
            if (!(0,versions_names/* isPreview */.bU)(item.result.version) && isDue())
                items[index] = await (0,app_item/* advance */.np)(item, part);
        }
    };
    await forEachRelease(promotes, ({ ref }) => (0,approval/* assertPromotable */.OP)(world.portal, ref));
    const attacher = destination && new Attacher(world, destination, terms.ownProject, terms.resultOf);
    if (attacher) {
        await forEachRelease(goesAhead, (evidence) => attacher.reports(evidence));
        await forEachRelease(goesAhead, ({ name }, _, artifact) => attacher.result(name, artifact, (0,app_item/* verdictOf */.Vj)(items)));
        await forEachRelease(() => !goesAhead(), async ({ name }, notes, artifact) => {
            if (artifact.attached.length > 0)
                return;
            notes.notice(`Its evidence is not attached, since the run's verdict is \`${(0,app_item/* verdictOf */.Vj)(items)}\`.`);
            await attacher.withdrawVex(name, artifact, notes);
        });
    }
    await forEachRelease(() => (0,app_item/* verdictOf */.Vj)(items) === 'pass', async ({ ref, releaseDate, usedWaivers }, notes, { sha256 }) => {
        if (approveOnPass)
            await (0,approval/* moveApproval */.J$)(world, ref, { move: 'approve', reason, sha256, waivers: usedWaivers.size, marksReleased: markReleased }, notes);
        if (!markReleased && releaseDate === undefined)
            return;
        await (0,wait/* confirmOurs */.eW)(world, ref, sha256);
        await world.portal.setReleaseDate(ref, releaseDate ?? (await (0,approval/* releaseDateOf */.Hi)(world, ref)), markReleased);
        if (markReleased)
            notes.notice(`${(0,versions_names/* describeRef */.Ro)(ref)} is marked as released.`);
    });
    await forEachRelease(() => (approveOnPass || markReleased) && (0,app_item/* verdictOf */.Vj)(items) === 'fail', ({ ref }, notes) => notes[warnOnly ? 'warn' : 'notice'](whyNotPromoted(settings, (0,versions_names/* describeRef */.Ro)(ref))));
    for (const [index, item] of items.entries()) {
        if ((0,app_item/* verdictOf */.Vj)(items) === 'error')
            break;
        const outcome = goesAhead() ? 'passed' : 'failed';
        items[index] = await (0,app_item/* advance */.np)(item, ({ retiring }, notes) => (0,retire.retireReleases)(world, terms.past, retiring, outcome, notes));
    }
    return attacher && (0,app_item/* verdictOf */.Vj)(items) === 'error' ? attacher.correctResults(items) : items;
}

;// CONCATENATED MODULE: ./src/app/commands/conclude.ts












/** Each can hold two large reports in memory. */
const PARALLEL_JUDGEMENTS = 4;
/** Reads the policy and finds the release first, so that a hopeless run costs nothing. */
async function openConclusion(run, past, loading, refs) {
    const { options, event } = run;
    const hasRelease = refs.some(({ version }) => !(0,versions_names/* isPreview */.bU)(version));
    const [policy, destination] = await Promise.all([
        loading,
        options.attachToRelease && hasRelease ? findDestination(run.forge, run.tag) : null,
    ]);
    previewRelease(options, hasRelease, destination?.tag, run.notes);
    const judge = new app_judge/* Judge */.I(run, policy);
    const storedJudge = new StoredJudge(run, judge, past.inspector, event, options);
    const evidence = new EvidenceSaver(run, event, options, destination !== null);
    const names = (0,evidence_names/* evidenceNames */.Y)(refs);
    const limit = (0,p_limit/* default */.A)(PARALLEL_JUDGEMENTS);
    return {
        async judge(item, index) {
            const analysed = await (0,app_item/* advance */.np)(item, async ({ ref, sha256, submission }, _, { size }) => (0,wait/* showAnalysis */.YK)(await (0,wait/* awaitChecks */.aA)(run, ref, sha256, submission), size));
            const judged = await limit(() => (0,app_item/* advance */.np)(analysed, (state, notes, { file }) => storedJudge.run(state, file, notes)));
            return (0,app_item/* advance */.np)(judged, async (state, notes, result) => {
                const { ref, baseline, listing, submission } = state;
                const name = names[index] ?? '';
                const retiring = { ref, listing, baseline: baseline.version, keepReleases: submission?.keepReleases };
                return {
                    name,
                    retiring,
                    releaseDate: submission?.releaseDate,
                    ...(await evidence.save({ ...state, name }, notes, result)),
                };
            });
        },
        async release(items) {
            run.notes.all.push(...judge.reviewWaivers(items));
            const record = judge.record(items);
            const terms = {
                destination,
                past,
                reason: (0,approval/* reasonOf */.A3)(options, run.job, run.secrets),
                ownProject: run.repositoryName,
                resultOf: (verdict, artifact) => (0,app_result/* buildResult */.CR)(run, { verdict, artifacts: [artifact], policy: record }),
            };
            return { ...(0,app_result/* endingOf */.z6)(await release(run, options, terms, items)), policy: record };
        },
    };
}


/***/ }),

/***/ 4518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ Judge)
});

// EXTERNAL MODULE: ./src/core/dates.ts
var dates = __webpack_require__(194);
;// CONCATENATED MODULE: ./src/core/findings/abridge.ts
/** A thousand advisories in the same two thousand files would otherwise make a result of 200 MB. */
const MAX_LISTED_FILES = 100;
/** For a finding that has been judged. */
function abridged(finding) {
    const [moreFiles, moreVia] = [finding.files.length - MAX_LISTED_FILES, finding.via.length - MAX_LISTED_FILES];
    if (moreFiles <= 0 && moreVia <= 0)
        return finding;
    return {
        ...finding,
        ...(moreFiles > 0 && { files: finding.files.slice(0, MAX_LISTED_FILES), moreFiles }),
        ...(moreVia > 0 && { via: finding.via.slice(0, MAX_LISTED_FILES), moreVia }),
    };
}

// EXTERNAL MODULE: ./src/core/gate/missing-reports.ts
var missing_reports = __webpack_require__(8813);
// EXTERNAL MODULE: ./src/core/gate/record.ts
var record = __webpack_require__(3734);
// EXTERNAL MODULE: ./src/core/gate/reports.ts
var gate_reports = __webpack_require__(9584);
// EXTERNAL MODULE: ./src/core/gate/waiver-notes.ts
var waiver_notes = __webpack_require__(967);
// EXTERNAL MODULE: ./src/app/judge/aliases.ts
var aliases = __webpack_require__(6979);
;// CONCATENATED MODULE: ./src/app/judge/index.ts







/** The judge stage: reports in, a verdict out, with each finding placed in the repository. */
class Judge {
    world;
    policy;
    locator;
    day;
    constructor(world, policy) {
        this.world = world;
        this.policy = policy;
    }
    /** One day for all of a run's verdicts, also across midnight. */
    get today() {
        return (this.day ??= (0,dates/* dayOf */.kb)(this.world.clock.now()));
    }
    /** What the verdict would be on these reports alone. */
    preview(reports, terms) {
        return (0,gate_reports/* judgeReports */.P)(reports, terms, this.policy, this.today);
    }
    async judge(reports, terms, file) {
        const artifactFile = file && (this.world.files.insideWorkspace(file) ?? file);
        const { usedWaivers, ...judged } = await (0,aliases/* judgeWithAliases */.K)(this.world.forge, this.policy, (policy) => (0,gate_reports/* judgeReports */.P)(reports, terms, policy, this.today));
        if (judged.findings.length === 0)
            return { usedWaivers, shown: judged };
        this.locator ??= __webpack_require__.e(/* import() */ 9880).then(__webpack_require__.bind(__webpack_require__, 9880)).then(({ createLocator }) => createLocator(this.world.tree));
        const findings = await (await this.locator).locate(judged.findings.map(abridged), { artifactFile, graph: (0,missing_reports/* present */.Eb)(reports.report)?.graph });
        return { usedWaivers, shown: { ...judged, findings } };
    }
    /** The rules that these were judged by, for the result. */
    record(items) {
        return (0,record/* recordPolicy */.E)(this.policy, items.flatMap(({ state }) => state?.usedWaivers ?? []), this.today);
    }
    /** Says which waivers are unused, expired or about to expire. */
    reviewWaivers(items) {
        const isWhole = items.every(({ result, state }) => result.findingsComplete && state !== null);
        const used = new Set(items.flatMap(({ state }) => [...(state?.usedWaivers.keys() ?? [])]));
        return (0,waiver_notes/* waiverNotes */.A)(this.policy.waivers, isWhole ? used : null, this.today);
    }
}


/***/ }),

/***/ 4824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ vexJson)
/* harmony export */ });
/* harmony import */ var _formats_json_pieces_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6382);

/** The text of a result's VEX file; null when it has nothing to say. */
async function vexJson(result, now) {
    // Most runs waive nothing, and need not load the renderer.
    if (!result.artifacts.some(({ findings }) => findings.some(({ waiver }) => waiver)))
        return null;
    const document = (await __webpack_require__.e(/* import() */ 8963).then(__webpack_require__.bind(__webpack_require__, 8963))).renderVex(result, now);
    return document && (0,_formats_json_pieces_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonPieces */ .M)(document, '  ');
}


/***/ }),

/***/ 5442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   retireReleases: () => (/* binding */ retireReleases)
/* harmony export */ });
/* harmony import */ var _core_lookup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8865);
/* harmony import */ var _core_storage_retention_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2167);
/* harmony import */ var _core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1621);
/* harmony import */ var _store_delete_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4654);
/* harmony import */ var _store_upload_order_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(503);





/** Applies `keep-releases`. Without a pass, only failed releases and prereleases that never shipped go. */
async function retireReleases(world, past, retiring, outcome, notes) {
    const { ref, keepReleases, listing, doomed = [] } = retiring;
    const { size } = new Set([...listing.map(({ name }) => name), ref.version].filter((name) => !(0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(name)));
    if (keepReleases === undefined && size >= _core_storage_retention_js__WEBPACK_IMPORTED_MODULE_0__/* .WARN_FROM_RELEASES */ .XN) {
        notes.warn(`The package holds ${size} releases and will soon be full. Set \`keep-releases\`.`);
    }
    if (size <= (keepReleases ?? Infinity) || (0,_core_versions_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isPreview */ .bU)(ref.version))
        return;
    const read = async () => {
        const listed = (0,_core_lookup_js__WEBPACK_IMPORTED_MODULE_4__/* .orNull */ .Xd)(await world.portal.listVersions(ref)) ?? [];
        const stored = (await (0,_store_upload_order_js__WEBPACK_IMPORTED_MODULE_3__/* .inUploadOrder */ .F)(world.portal, ref, listed)).map(({ name }) => name);
        return past.surplus(retiring, stored.filter((name) => !doomed.includes(name)));
    };
    for (const { version, isExpendable } of (await notes.orWarn('No release was deleted.', read())) ?? []) {
        if (outcome === 'dry-run')
            notes.notice(`Would delete ${version}${isExpendable ? '' : ' after a pass'}, as \`keep-releases\` asks.`);
        else if (outcome === 'passed' || isExpendable) {
            await notes.orWarn(`${version} was kept.`, (0,_store_delete_js__WEBPACK_IMPORTED_MODULE_2__/* .deleteVersion */ .C)(world, { ...ref, version }, 'keep-releases', notes));
        }
    }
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


/***/ })

};
