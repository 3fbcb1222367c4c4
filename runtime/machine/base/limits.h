// Every limit on what a suite may ask for. docs/limits.md lists them for users.
#pragma once

#include <cstddef>

namespace candybar::limits {

constexpr std::size_t mebibyte = std::size_t{1} << 20;

// What a MIDlet may hold at once, pixels included.
constexpr std::size_t heapBytes = 256 * mebibyte;

// One file, on disk or unpacked from an archive.
constexpr std::size_t fileBytes = 128 * mebibyte;

// The pixels of one image. An image of this size fills the heap.
constexpr std::size_t imagePixels = heapBytes / 4;

// The rendered characters of one font. Past it they are forgotten and rendered again.
constexpr std::size_t glyphCacheBytes = mebibyte;

// Sharper 3D: how many times the phone's resolution it may have, and the images that keep such a
// layer at once, with the memory of those layers. Past either, the one unused for longest goes.
constexpr int sharpness = 4;
constexpr std::size_t sharpLayers = 64;
constexpr std::size_t sharpLayerBytes = 128 * mebibyte;

// The corners of one polygon. Each is visited for each row.
constexpr std::size_t polygonPoints = 16'384;

constexpr int minScreenSide = 16;
constexpr int maxScreenSide = 2048;

// Threads alive at once. A timer with waiting tasks counts as a thread.
constexpr int threads = 512;

// The host's CPU time that a thread may use without giving way.
constexpr int turnSeconds = 5;

// How much longer it may stay in a call that cannot be interrupted. No known call takes this long.
constexpr int stuckCallSeconds = 30;

// A suite in one file.
constexpr std::size_t archiveEntries = 100'000;
constexpr std::size_t archiveBytes = 1024 * mebibyte;  // Unpacked.

// All of one suite's record stores together, and how many there may be.
constexpr std::size_t storeQuotaBytes = 64 * mebibyte;
constexpr int recordStores = 10'000;

// In one input script: ten a second for over four days. A waiting event takes about 180 bytes.
constexpr std::size_t scriptEvents = 4'000'000;

// Players that sound at once, and likewise single tones; and the length of one sound.
constexpr int soundsAtOnce = 64;
constexpr int soundSeconds = 3600;

// How far into a sound a loaded state goes on with the very same samples. Further in, it fades in.
constexpr int soundReplaySeconds = 300;

// The notes and rests of a ringing tone or a maker's melody, with its repeats written out.
constexpr std::size_t tuneNotes = 65'536;

// Events that wait for a PlayerListener. Further ones are dropped until it catches up.
constexpr std::size_t playerEvents = 10'000;

// The choices that a Lua pattern may have open at once. Lua's own matcher allows as many.
constexpr int luaPatternDepth = 200;

// Java calls in progress on one thread, the variables of all of them, and how many of them the
// phone itself may have made, as it does for a static initialiser or a callback.
constexpr int javaCallDepth = 20'000;
constexpr int javaStackSlots = 128 * 1024;
constexpr int javaNativeDepth = 200;

// A Java class's superclasses, and the calls that an exception's stack trace keeps.
constexpr int javaClassDepth = 256;
constexpr int javaTraceDepth = 64;

// Verifying one Java method: the types that are held at once, and the steps that are taken.
constexpr std::size_t javaVerifierTypes = std::size_t{4} << 20;
constexpr std::size_t javaVerifierSteps = std::size_t{64} << 20;

// M3G: the levels of a scene graph, the bones of one mesh, and what Graphics3D's properties report.
constexpr int sceneDepth = 128;
constexpr std::size_t meshBones = 4096;
constexpr int bonesPerVertex = 4;
constexpr int textureUnits = 2;
constexpr int textureSide = 2048;
constexpr int spriteCropSide = 2048;
constexpr int viewportSide = maxScreenSide;
constexpr int lightsPerMesh = 8;

// What one call may render or pick, as Heap::noteWork counts it. The rest is left out.
constexpr std::size_t sceneWork = 1024 * mebibyte;

// One call of M3G's Loader: the files that it reads, and how deep their references nest. It may
// unpack them to the least number of bytes, plus so many for each byte read, up to modelBytes.
constexpr int modelFiles = 1024;
constexpr int modelFileDepth = 16;
constexpr std::size_t modelLeastBytes = 32 * mebibyte;
constexpr std::size_t modelBytesPerByte = 1024;
constexpr std::size_t modelBytes = 256 * mebibyte;

// Mascot Capsule: a texture's side, the polygons and other shapes that wait for a flush, and the
// work (see Heap::noteWork) of one flush or command list, which is about 250 million pixels.
constexpr int mascotTextureSide = 1024;
constexpr std::size_t mascotQueuedShapes = 131'072;
constexpr std::size_t mascotCallWork = 4096 * mebibyte;

// Maps: the cells of a layer, how far anything lies from the origin in pixels, and a tile's side.
constexpr int mapCells = 4096 * 4096;
constexpr int mapSide = 1 << 24;
constexpr int mapTileSide = 8192;
constexpr int mapLayers = 1000;

// One XML or JSON file of a map: its depth, and its elements and values apart from lists of cells.
constexpr std::size_t mapNesting = 100;
constexpr std::size_t mapNodes = 4'000'000;

// All that is read and unpacked for one map: its cells, tilesets, templates and images.
constexpr std::size_t mapReadBytes = 1024 * mebibyte;

// The pixels that may be drawn to turn a map into layers, which bounds the time that it takes.
constexpr std::size_t mapBakedPixels = std::size_t{1} << 29;

// What `map render` may hold in memory, and the pixels of its picture.
constexpr std::size_t mapRenderBytes = 1024 * mebibyte;
constexpr std::size_t mapRenderPixels = std::size_t{1} << 32;

// The warnings that are listed for one map, and the errors after which reading it stops.
constexpr std::size_t mapProblems = 250;

}  // namespace candybar::limits
