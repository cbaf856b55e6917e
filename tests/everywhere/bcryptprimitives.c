// Wine 8 lacks this library of Windows, which every extension written in Rust loads.
unsigned char SystemFunction036(void *bytes, unsigned long count);  // RtlGenRandom

__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) {
    return SystemFunction036(bytes, count);
}
