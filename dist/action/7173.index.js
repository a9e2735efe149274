exports.id = 7173;
exports.ids = [7173];
exports.modules = {

/***/ 4891:
/***/ ((__unused_webpack_module, exports) => {

/*! crc32.js (C) 2014-present SheetJS -- http://sheetjs.com */
/* vim: set ts=2: */
/*exported CRC32 */
var CRC32;
(function (factory) {
	/*jshint ignore:start */
	/*eslint-disable */
	if(typeof DO_NOT_EXPORT_CRC === 'undefined') {
		if(true) {
			factory(exports);
		} else {}
	} else {
		factory(CRC32 = {});
	}
	/*eslint-enable */
	/*jshint ignore:end */
}(function(CRC32) {
CRC32.version = '1.2.2';
/*global Int32Array */
function signed_crc_table() {
	var c = 0, table = new Array(256);

	for(var n =0; n != 256; ++n){
		c = n;
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		c = ((c&1) ? (-306674912 ^ (c >>> 1)) : (c >>> 1));
		table[n] = c;
	}

	return typeof Int32Array !== 'undefined' ? new Int32Array(table) : table;
}

var T0 = signed_crc_table();
function slice_by_16_tables(T) {
	var c = 0, v = 0, n = 0, table = typeof Int32Array !== 'undefined' ? new Int32Array(4096) : new Array(4096) ;

	for(n = 0; n != 256; ++n) table[n] = T[n];
	for(n = 0; n != 256; ++n) {
		v = T[n];
		for(c = 256 + n; c < 4096; c += 256) v = table[c] = (v >>> 8) ^ T[v & 0xFF];
	}
	var out = [];
	for(n = 1; n != 16; ++n) out[n - 1] = typeof Int32Array !== 'undefined' ? table.subarray(n * 256, n * 256 + 256) : table.slice(n * 256, n * 256 + 256);
	return out;
}
var TT = slice_by_16_tables(T0);
var T1 = TT[0],  T2 = TT[1],  T3 = TT[2],  T4 = TT[3],  T5 = TT[4];
var T6 = TT[5],  T7 = TT[6],  T8 = TT[7],  T9 = TT[8],  Ta = TT[9];
var Tb = TT[10], Tc = TT[11], Td = TT[12], Te = TT[13], Tf = TT[14];
function crc32_bstr(bstr, seed) {
	var C = seed ^ -1;
	for(var i = 0, L = bstr.length; i < L;) C = (C>>>8) ^ T0[(C^bstr.charCodeAt(i++))&0xFF];
	return ~C;
}

function crc32_buf(B, seed) {
	var C = seed ^ -1, L = B.length - 15, i = 0;
	for(; i < L;) C =
		Tf[B[i++] ^ (C & 255)] ^
		Te[B[i++] ^ ((C >> 8) & 255)] ^
		Td[B[i++] ^ ((C >> 16) & 255)] ^
		Tc[B[i++] ^ (C >>> 24)] ^
		Tb[B[i++]] ^ Ta[B[i++]] ^ T9[B[i++]] ^ T8[B[i++]] ^
		T7[B[i++]] ^ T6[B[i++]] ^ T5[B[i++]] ^ T4[B[i++]] ^
		T3[B[i++]] ^ T2[B[i++]] ^ T1[B[i++]] ^ T0[B[i++]];
	L += 15;
	while(i < L) C = (C>>>8) ^ T0[(C^B[i++])&0xFF];
	return ~C;
}

function crc32_str(str, seed) {
	var C = seed ^ -1;
	for(var i = 0, L = str.length, c = 0, d = 0; i < L;) {
		c = str.charCodeAt(i++);
		if(c < 0x80) {
			C = (C>>>8) ^ T0[(C^c)&0xFF];
		} else if(c < 0x800) {
			C = (C>>>8) ^ T0[(C ^ (192|((c>>6)&31)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|(c&63)))&0xFF];
		} else if(c >= 0xD800 && c < 0xE000) {
			c = (c&1023)+64; d = str.charCodeAt(i++)&1023;
			C = (C>>>8) ^ T0[(C ^ (240|((c>>8)&7)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|((c>>2)&63)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|((d>>6)&15)|((c&3)<<4)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|(d&63)))&0xFF];
		} else {
			C = (C>>>8) ^ T0[(C ^ (224|((c>>12)&15)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|((c>>6)&63)))&0xFF];
			C = (C>>>8) ^ T0[(C ^ (128|(c&63)))&0xFF];
		}
	}
	return ~C;
}
CRC32.table = T0;
// $FlowIgnore
CRC32.bstr = crc32_bstr;
// $FlowIgnore
CRC32.buf = crc32_buf;
// $FlowIgnore
CRC32.str = crc32_str;
}));


/***/ }),

/***/ 7173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zipStream: () => (/* binding */ zipStream)
});

// EXTERNAL MODULE: ./node_modules/crc-32/crc32.js
var crc32 = __webpack_require__(4891);
var crc32_default = /*#__PURE__*/__webpack_require__.n(crc32);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/model/finding.ts
var finding = __webpack_require__(9440);
// EXTERNAL MODULE: ./src/system/disk.ts + 1 modules
var disk = __webpack_require__(5619);
;// CONCATENATED MODULE: ./src/system/zip-records.ts
// The records of a zip whose files are stored as they are, after PKWARE's APPNOTE. A stored version is reused only for
// the same bytes, so no field may change. Nothing of the machine reaches them: not its clock, its file modes or its zlib.
const FULL = 0xffffffff;
/** Version 6.3 on Unix. */
const MADE_BY = 0x033f;
const [PLAIN, ZIP64] = [20, 45];
/** The flags for UTF-8 and for a checksum after the data, no compression, and noon on 1 January 2000. */
// prettier-ignore
const COMMON = [[2, 0x0808], [2, 0], [2, 0x6000], [2, 0x2821]];
const READABLE_FILE = 0o100644 * 0x10000;
function record(fields) {
    const bytes = Buffer.allocUnsafe(fields.reduce((sum, [size]) => sum + size, 0));
    let at = 0;
    for (const [size, value] of fields)
        at = size === 8 ? bytes.writeBigUInt64LE(BigInt(value), at) : bytes.writeUIntLE(value, at, size);
    return bytes;
}
const isLarge = ({ size, offset }) => size >= FULL || offset >= FULL;
// prettier-ignore
function localHeader({ name }) {
    return [record([[4, 0x04034b50], [2, PLAIN], ...COMMON, [4, 0], [4, 0], [4, 0], [2, name.length], [2, 0]]), name];
}
function dataDescriptor(entry) {
    const size = [isLarge(entry) ? 8 : 4, entry.size];
    return record([[4, 0x08074b50], [4, entry.crc], size, size]);
}
// prettier-ignore
function directoryRecord(entry) {
    const { name, size, offset, crc } = entry;
    const isWide = isLarge(entry);
    const narrow = (value) => [4, isWide ? FULL : value];
    const extra = record(isWide ? [[2, 1], [2, 24], [8, size], [8, size], [8, offset]] : []);
    const fixed = record([
        [4, 0x02014b50], [2, MADE_BY], [2, isWide ? ZIP64 : PLAIN], ...COMMON, [4, crc], narrow(size), narrow(size),
        [2, name.length], [2, extra.length], [2, 0], [2, 0], [2, 0], [4, READABLE_FILE], narrow(offset),
    ]);
    return [fixed, name, extra];
}
/** For a directory of `count` records from `start` up to `end`. */
// prettier-ignore
function endRecords(count, start, end) {
    const size = end - start;
    const entries = [2, Math.min(count, 0xffff)];
    const plain = [[4, 0x06054b50], [4, 0], entries, entries, [4, Math.min(size, FULL)], [4, Math.min(start, FULL)], [2, 0]];
    if (count < 0xffff && size < FULL && start < FULL)
        return record(plain);
    const wide = [[4, 0x06064b50], [8, 44], [2, MADE_BY], [2, ZIP64], [8, 0], [8, count], [8, count], [8, size], [8, start]];
    const locator = [[4, 0x07064b50], [4, 0], [8, end], [4, 1]];
    return record([...wide, ...locator, ...plain]);
}

;// CONCATENATED MODULE: ./src/system/zip.ts







const CHUNK_BYTES = 1 << 20;
/** With its separator. */
function commonFolder(paths) {
    const closed = (folder) => (folder.endsWith(external_node_path_.sep) ? folder : folder + external_node_path_.sep);
    let folder = (0,external_node_path_.dirname)(paths[0] ?? '');
    while (!paths.every((path) => path.startsWith(closed(folder)))) {
        if ((0,external_node_path_.dirname)(folder) === folder)
            return '';
        folder = (0,external_node_path_.dirname)(folder);
    }
    return closed(folder);
}
/** A stream for each of many small files would take most of the time. One byte more shows that a file has grown. */
function readAtOnce({ path, size }) {
    const bytes = Buffer.allocUnsafe(size + 1);
    let descriptor;
    try {
        // It may have become a pipe, which nobody writes to.
        descriptor = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        let [length, read] = [0, 1];
        while (read > 0 && length <= size)
            length += read = (0,external_node_fs_.readSync)(descriptor, bytes, length, size + 1 - length, null);
        return bytes.subarray(0, length);
    }
    catch (error) {
        throw (0,disk/* explainDiskError */.FG)(error, 'read', path);
    }
    finally {
        if (descriptor !== undefined)
            (0,external_node_fs_.closeSync)(descriptor);
    }
}
/** A zip of the files, named from the deepest folder that holds them all. */
async function* zipStream(files, signal) {
    const folder = commonFolder(files.map(({ path }) => path));
    const named = files
        .map((file) => ({ file, name: file.path.slice(folder.length).replaceAll('\\', '/').normalize('NFC') }))
        .sort((a, b) => (0,finding/* compareText */.n6)(a.name, b.name));
    for (const [at, { file, name }] of named.entries()) {
        const before = named[at - 1];
        const cause = name === before?.name
            ? `it reads the same as ${before.file.shownAs}`
            : /^[a-z]:|^\/|(^|\/)\.\.(\/|$)/i.test(name) && 'Windows would unpack it outside its folder';
        if (cause)
            throw new errors/* GateError */.ue(`${file.shownAs} has no name of its own inside a zip: ${cause}.`, 'Rename it, or leave it out.');
    }
    const pending = [];
    let [offset, flushed] = [0, 0];
    const add = (...parts) => {
        for (const part of parts)
            offset += part.length;
        pending.push(...parts);
        return offset - flushed >= CHUNK_BYTES;
    };
    const flush = () => {
        signal.throwIfAborted();
        flushed = offset;
        return Buffer.concat(pending.splice(0));
    };
    const entries = [];
    for (const { file, name } of named) {
        const entry = { name: Buffer.from(name), size: 0, offset, crc: 0 };
        const addData = (chunk) => {
            entry.size += chunk.length;
            entry.crc = crc32_default().buf(chunk, entry.crc) >>> 0;
            return add(chunk);
        };
        add(...localHeader(entry));
        if (file.size < CHUNK_BYTES)
            addData(readAtOnce(file));
        else
            for await (const chunk of (0,disk/* readChunks */.zO)(file.path, signal))
                if (addData(chunk))
                    yield flush();
        if (entry.size !== file.size)
            throw new errors/* GateError */.ue('A file changed while it was being bundled.', 'Let the build finish first.');
        entries.push(entry);
        if (add(dataDescriptor(entry)))
            yield flush();
    }
    const start = offset;
    for (const entry of entries)
        if (add(...directoryRecord(entry)))
            yield flush();
    add(endRecords(entries.length, start, offset));
    yield flush();
}


/***/ })

};
;