#ifndef BRIGADE_EXPORT_H
#define BRIGADE_EXPORT_H

/* Marks what a shared build exports. The CMake targets define BRIGADE_SHARED for you. */
#if !defined(BRIGADE_SHARED)
#define BRIGADE_API
#elif !defined(_WIN32)
#define BRIGADE_API __attribute__((visibility("default")))
#elif defined(BRIGADE_BUILDING)
#define BRIGADE_API __declspec(dllexport)
#else
#define BRIGADE_API __declspec(dllimport)
#endif

#endif
