/* Hosts Microsoft's DXC, FXC or DXIL validator as a persistent process under Wine.
 * Driven by judge/hlsl.py.
 *
 * Build:   x86_64-w64-mingw32-gcc -O2 hlslsrv.c -o hlslsrv.exe
 * Run:     wine hlslsrv.exe dxc|fxc|validator PATH_TO_DLL
 *
 * A chunk is a little-endian u32 length followed by that many bytes.
 * Request: one chunk of NUL-terminated arguments, one chunk of source.
 *          dxc: its command-line arguments, or none to disassemble a container.
 *          fxc: entry, profile, D3DCOMPILE flags.
 *          validator: none, and the source is a container.
 * Reply:   one chunk, "0" + diagnostics, or "1" + the code, text or signed container.
 */
#include <windows.h>

#include <d3dcompiler.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ARGS = 64, MAX_ARG_LEN = 1024 };

/* The few parts of DXC's COM interface that we call. Its blobs are laid out like ID3DBlob. */
static const GUID DXC_COMPILER_CLSID = {
    0x73e22d93, 0xe6ce, 0x47f3, {0xb5, 0xbf, 0xf0, 0x66, 0x4f, 0x39, 0xc1, 0xb0}};
static const GUID DXC_COMPILER3_IID = {
    0x228b4687, 0x5a6a, 0x4730, {0x90, 0x0c, 0x97, 0x02, 0xb2, 0x20, 0x3f, 0x54}};
static const GUID DXC_RESULT_IID = {
    0x58346cda, 0xdde7, 0x4497, {0x94, 0x61, 0x6f, 0x87, 0xaf, 0x5e, 0x06, 0x59}};
static const GUID DXC_VALIDATOR_CLSID = {
    0x8ca3e215, 0xf728, 0x4cf3, {0x8c, 0xdd, 0x88, 0xaf, 0x91, 0x75, 0x87, 0xa1}};
static const GUID DXC_VALIDATOR_IID = {
    0xa6e82bd2, 0x1fd7, 0x4826, {0x98, 0x11, 0x28, 0x57, 0xe7, 0x97, 0xf4, 0x9a}};
enum { EDIT_IN_PLACE = 1 };

typedef struct {
    const void *data;
    SIZE_T size;
    UINT code_page;
} DxcBuffer;

typedef struct {
    struct {
        void *query_interface, *add_ref;
        ULONG (*release)(void *self);
        HRESULT (*get_status)(void *self, HRESULT *status);
        HRESULT (*get_result)(void *self, ID3DBlob **code);
        HRESULT (*get_errors)(void *self, ID3DBlob **errors);
    } *vt;
} DxcResult;

typedef struct {
    struct {
        void *query_interface, *add_ref, *release;
        HRESULT (*compile)(void *self, const DxcBuffer *source, const WCHAR **args, UINT32 count,
                           void *includes, const GUID *iid, DxcResult **result);
        HRESULT (*disassemble)(void *self, const DxcBuffer *container, const GUID *iid,
                               DxcResult **result);
    } *vt;
} DxcCompiler;

typedef struct {
    struct {
        void *query_interface, *add_ref, *release;
        HRESULT (*validate)(void *self, ID3DBlob *container, UINT32 flags, DxcResult **result);
    } *vt;
} DxcValidator;

typedef HRESULT (*DxcCreate)(const GUID *clsid, const GUID *iid, void **object);

static char *read_chunk(uint32_t *size) {
    if (fread(size, 4, 1, stdin) != 1) exit(0);
    char *data = calloc((size_t)*size + 1, 1);
    if (!data || fread(data, 1, *size, stdin) != *size) exit(1);
    return data;
}

/* Sends the code or the diagnostics, and releases both. */
static void reply(HRESULT status, ID3DBlob *code, ID3DBlob *errors) {
    ID3DBlob *blob = SUCCEEDED(status) ? code : errors;
    uint32_t size = 1 + (blob ? blob->lpVtbl->GetBufferSize(blob) : 0);
    fwrite(&size, 4, 1, stdout);
    putchar(SUCCEEDED(status) ? '1' : '0');
    if (blob) fwrite(blob->lpVtbl->GetBufferPointer(blob), 1, size - 1, stdout);
    fflush(stdout);
    if (code) code->lpVtbl->Release(code);
    if (errors) errors->lpVtbl->Release(errors);
}

static void reply_with_result(HRESULT status, DxcResult *result) {
    ID3DBlob *code = NULL, *errors = NULL;
    if (SUCCEEDED(status)) {
        result->vt->get_status(result, &status);
        result->vt->get_result(result, &code);
        result->vt->get_errors(result, &errors);
        result->vt->release(result);
    }
    reply(status, code, errors);
}

static void run_dxc(DxcCompiler *dxc, char **args, int count, const char *source, uint32_t size) {
    static WCHAR storage[MAX_ARGS][MAX_ARG_LEN];
    const WCHAR *wide[MAX_ARGS];
    for (int i = 0; i < count; i++) {
        if (!MultiByteToWideChar(CP_UTF8, 0, args[i], -1, storage[i], MAX_ARG_LEN)) exit(1);
        wide[i] = storage[i];
    }
    DxcBuffer buffer = {source, size, CP_UTF8};
    DxcResult *result = NULL;
    HRESULT status =
        count ? dxc->vt->compile(dxc, &buffer, wide, count, NULL, &DXC_RESULT_IID, &result)
              : dxc->vt->disassemble(dxc, &buffer, &DXC_RESULT_IID, &result);
    reply_with_result(status, result);
}

/* A blob of bytes that outlive the call which it is given to. */
typedef struct {
    ID3DBlob base;
    void *data;
    SIZE_T size;
} LentBlob;

static HRESULT no_interface(ID3DBlob *self, REFIID iid, void **object) { return E_NOINTERFACE; }
static ULONG uncounted(ID3DBlob *self) { return 1; }
static void *blob_data(ID3DBlob *self) { return ((LentBlob *)self)->data; }
static SIZE_T blob_size(ID3DBlob *self) { return ((LentBlob *)self)->size; }

/* The validator writes the digest into the container that it is given. */
static void run_validator(DxcValidator *validator, char *container, uint32_t size) {
    static ID3D10BlobVtbl methods = {no_interface, uncounted, uncounted, blob_data, blob_size};
    LentBlob lent = {{&methods}, container, size};
    ID3DBlob *blob = &lent.base;
    DxcResult *result = NULL;
    ID3DBlob *errors = NULL;
    HRESULT status = validator->vt->validate(validator, blob, EDIT_IN_PLACE, &result);
    if (SUCCEEDED(status)) {
        result->vt->get_status(result, &status);
        result->vt->get_errors(result, &errors);
        result->vt->release(result);
    }
    reply(status, blob, errors);
}

static void run_fxc(pD3DCompile fxc, char **args, int count, const char *source, uint32_t size) {
    ID3DBlob *code = NULL, *errors = NULL;
    HRESULT status = E_INVALIDARG;
    if (count == 3)
        status = fxc(source, size, "hlsl.hlsl", NULL, NULL, args[0], args[1],
                     strtoul(args[2], NULL, 0), 0, &code, &errors);
    reply(status, code, errors);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: hlslsrv dxc|fxc|validator DLL\n", stderr);
        return 2;
    }
    /* A crashing compiler must end the process, not wait for a debugger. */
    SetErrorMode(SEM_NOGPFAULTERRORBOX);
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);

    int is_dxc = strcmp(argv[1], "dxc") == 0, is_fxc = strcmp(argv[1], "fxc") == 0;
    HMODULE dll = LoadLibraryA(argv[2]);
    void *entry = dll ? GetProcAddress(dll, is_fxc ? "D3DCompile" : "DxcCreateInstance") : NULL;
    const GUID *class_id = is_dxc ? &DXC_COMPILER_CLSID : &DXC_VALIDATOR_CLSID;
    const GUID *interface_id = is_dxc ? &DXC_COMPILER3_IID : &DXC_VALIDATOR_IID;
    void *object = NULL;
    if (!entry || (!is_fxc && FAILED(((DxcCreate)entry)(class_id, interface_id, &object)))) {
        fprintf(stderr, "hlslsrv: cannot load %s (error %lu)\n", argv[2], GetLastError());
        return 1;
    }

    for (;;) {
        uint32_t packed_size, source_size;
        char *packed = read_chunk(&packed_size);
        char *source = read_chunk(&source_size);
        char *args[MAX_ARGS];
        int count = 0;
        for (char *p = packed; p < packed + packed_size; p += strlen(p) + 1) {
            if (count == MAX_ARGS) return 1;
            args[count++] = p;
        }
        if (is_dxc)
            run_dxc(object, args, count, source, source_size);
        else if (is_fxc)
            run_fxc((pD3DCompile)entry, args, count, source, source_size);
        else
            run_validator(object, source, source_size);
        free(packed);
        free(source);
    }
}
