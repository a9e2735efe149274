export const id = 7523;
export const ids = [7523];
export const modules = {

/***/ 7523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Upstream: () => (/* binding */ Upstream)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_maps_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1128);
/* harmony import */ var _core_model_event_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5541);
/* harmony import */ var _core_options_addresses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(418);
/* harmony import */ var _core_shell_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6673);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3073);






/** Commits to fetch into a shallow clone. Most changes left their base within so many. */
const DEPTH = 200;
/** With a copy of the branch to fall back on, a silent remote is not waited for longer. */
const PATIENCE_MS = 15_000;
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules'];
/** Gets from the clone's remote what a change's base needs. It leaves the branches, the tags and the files alone. */
class Upstream {
    root;
    deadline;
    log;
    notes;
    pipeline;
    git;
    resolved = new Map();
    named;
    deepened;
    constructor(root, deadline, log, notes, pipeline) {
        this.root = root;
        this.deadline = deadline;
        this.log = log;
        this.notes = notes;
        this.pipeline = pipeline;
        this.git = (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .gitIn */ .uM)(root, deadline.signal);
    }
    /** The commit of a revision. `refs/heads/main` stands for the remote's branch, as it does on GitHub. */
    resolve(ref) {
        return (0,_core_maps_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .k)(this.resolved, ref, async () => {
            if (ref.startsWith('refs/heads/'))
                return this.unlessForks(await this.tipOf(ref.slice('refs/heads/'.length)));
            return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, ref)) ?? this.fetchRevision(ref);
        });
    }
    /** Where the pipeline says that the change left this base, if the clone has that commit. */
    async forkPoint(base) {
        const change = this.pipeline?.change;
        return base === `refs/heads/${change?.target}` ? this.ifHeld(change?.forkPoint) : undefined;
    }
    /** Lengthens a shallow clone's history, once, as far as the remote allows. */
    async deepen(tip) {
        const remote = await this.remote();
        if (remote === undefined || !(await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isShallow */ .fE)(this.git)))
            return;
        await (this.deepened ??= this.attempt([...FETCH, `--deepen=${DEPTH}`, '--end-of-options', remote, tip], true));
    }
    /** A partial clone lists files whose content it has not fetched. */
    async readBlob(id) {
        const bytes = await this.attempt(['cat-file', 'blob', id]);
        return typeof bytes === 'string' ? undefined : bytes;
    }
    /** A runner keeps its clone between jobs, so its copy of the branch can hold a policy of long ago. */
    async tipOf(name) {
        const change = this.pipeline?.change;
        // As in `--base upstream/main`.
        const named = name === change?.target ? undefined : (await this.git('remote'))?.find((each) => name.startsWith(`${each}/`));
        const [remote, branch] = named ? [named, name.slice(named.length + 1)] : [await this.remote(), name];
        const ref = `refs/heads/${branch}`;
        if (remote === undefined)
            return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, ref)) ?? this.refuse(ref, 'It has no remote.');
        if ((await this.git('check-ref-format', ref)) === null)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .GateError */ .ue(`"${branch}" is not the name of a branch.`, 'Set `--base`.');
        const copy = `refs/remotes/${remote.includes('/') ? 'target' : remote}/${branch}`;
        const stated = change?.target === branch ? await this.ifHeld(change.targetTip) : undefined;
        const known = stated ?? (await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, copy));
        const listed = await this.attempt(['ls-remote', '--end-of-options', remote, ref], known !== undefined);
        let cause = typeof listed === 'string' ? listed : 'The remote has no such branch.';
        const lines = typeof listed === 'string' ? [] : listed.toString().split(/\r?\n/);
        const tip = lines.find((line) => line.endsWith(`\t${ref}`))?.split('\t')[0];
        if (tip !== undefined) {
            // To fetch what is there already would cut a shallow history shorter.
            if (await this.ifHeld(tip))
                return tip;
            const fetched = await this.fetch(remote, `+${ref}:${copy}`);
            const commit = typeof fetched === 'string' ? undefined : await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, copy);
            if (commit)
                return commit;
            if (typeof fetched === 'string')
                cause = fetched;
        }
        // A copy that is known to be old will not do.
        if (known === undefined || tip !== undefined)
            return this.refuse(ref, cause, `+${ref}:${copy}`);
        if (known !== stated)
            this.notes.warn(`The clone's copy of ${branch}, at ${known.slice(0, 7)}, is the base, and may be old. ${cause}`);
        return known;
    }
    /** A fork's own copy of the branch is as much its owner's as the change is. */
    async unlessForks(tip) {
        const { remote: wanted, forkOwner } = this.pipeline?.change ?? {};
        const remote = await this.remote();
        if (forkOwner === undefined || remote === undefined || remote === wanted)
            return tip;
        const [address = ''] = (await this.git('config', '--get', `remote.${remote}.url`)) ?? [];
        const isOwners = address.toLowerCase().split(/[/:~]/).at(-2) === forkOwner.toLowerCase();
        if (!isOwners && (await this.git('merge-base', '--is-ancestor', 'HEAD', tip)) === null)
            return tip;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .MissingRevision */ .S5(`The remote ${remote} seems to be the fork, so its branch is not the base.`, `Add the repository that it is to be merged into, with \`git remote add ${wanted} ADDRESS\`.`);
    }
    async fetchRevision(ref) {
        const remote = await this.remote();
        if (remote === undefined)
            return this.refuse(ref, 'It has no remote.');
        // Such as `HEAD~1`, which only a longer history has.
        if (/[~^]/.test(ref)) {
            await this.deepen((await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, 'HEAD')) ?? 'HEAD');
            return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, ref)) ?? this.refuse(ref, 'Its history is too short.', '--unshallow');
        }
        const fetched = await this.fetch(remote, ref.replace(/^(refs\/remotes\/)?origin\//, ''));
        const commit = typeof fetched === 'string' ? undefined : await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, 'FETCH_HEAD');
        return commit ?? this.refuse(ref, typeof fetched === 'string' ? fetched : 'It names no commit.');
    }
    async fetch(remote, refspec) {
        this.log.info(`Fetching ${refspec.replace(/^\+refs\/heads\/|:.*/g, '')}.`);
        const depth = (await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .isShallow */ .fE)(this.git)) ? [`--depth=${DEPTH}`] : [];
        return this.attempt([...FETCH, ...depth, '--end-of-options', remote, refspec]);
    }
    /** Gives the output, or why there is none. */
    async attempt(args, isOptional = false) {
        const { signal, at } = this.deadline;
        const patience = Math.max(0, Math.round(Math.min(PATIENCE_MS, (at - Date.now()) / 4)));
        const limit = isOptional ? AbortSignal.any([signal, AbortSignal.timeout(patience)]) : signal;
        try {
            return await (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .runGit */ .EO)(this.root, args, limit, { usesAskPass: this.pipeline?.usesAskPass === true });
        }
        catch (error) {
            if (signal.reason instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Interrupted */ .j$(`${signal.reason.message} git was waiting for the clone's remote.`, signal.reason.remedy);
            const words = error instanceof _run_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi ? error.stderr : '';
            if (/couldn't find remote ref|not our ref/.test(words))
                return 'The remote does not have it.';
            const isRefused = /authenticat|could not read (username|password)|denied|error: 40[13]/i.test(words);
            return isRefused ? 'The remote wants credentials that git does not have.' : 'The remote could not be reached.';
        }
    }
    remote() {
        return (this.named ??= this.git('remote').then((names) => {
            const wanted = this.pipeline?.change?.remote ?? 'origin';
            if (names === null)
                return undefined;
            return wanted.includes('/') || names.includes(wanted) ? wanted : names.includes('origin') ? 'origin' : names[0];
        }));
    }
    async ifHeld(id) {
        return id !== undefined && (0,_core_model_event_js__WEBPACK_IMPORTED_MODULE_1__/* .isCommitId */ .jh)(id) ? (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .commitOf */ .D3)(this.git, id) : undefined;
    }
    async refuse(ref, cause, refspec = ref) {
        const remote = (await this.remote()) ?? 'origin';
        const shown = (0,_core_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(remote.includes('://') ? (0,_core_options_addresses_js__WEBPACK_IMPORTED_MODULE_2__/* .publicAddress */ .Wq)(remote) : remote);
        const command = refspec === '--unshallow' ? `--unshallow ${shown}` : `${shown} ${(0,_core_shell_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r)(refspec)}`;
        const name = ref.replace(/^refs\/heads\//, '');
        if ((await this.git('rev-parse', '--git-dir')) === null) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .MissingRevision */ .S5(`There is no clone to read ${name} from, or git does not trust this folder's owner.`, `Check the repository out in this job, and run \`git fetch ${command}\` if it lacks the base.`);
        }
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .MissingRevision */ .S5(`The clone lacks ${name}, and it could not be fetched. ${cause}`, `Run \`git fetch ${command}\` in an earlier step.`);
    }
}


/***/ })

};
