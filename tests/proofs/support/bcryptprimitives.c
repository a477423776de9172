// Rust's programs take their random numbers from this library, which Debian 12's Wine lacks.

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T size) {
  return RtlGenRandom(bytes, (ULONG)size);
}
