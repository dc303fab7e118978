#include "world/file/planet_envelope.hpp"

#include <fmt/core.h>
#include <tbb/global_control.h>
#include <xxhash.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <system_error>
#include <vector>

namespace hexplanet {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are stored as they are held");

// Both ends are frames that zstd skips, so that its own tools can unpack the file.
struct Head {
    std::uint32_t frame_magic = ZSTD_MAGIC_SKIPPABLE_START;
    std::uint32_t frame_bytes = 16;
    std::array<char, 12> signature{"hexplanet\r\n"};
    std::uint32_t version = planet_format_version;
    friend bool operator==(const Head&, const Head&) = default;
};

struct Tail {
    std::uint32_t frame_magic = ZSTD_MAGIC_SKIPPABLE_START;
    std::uint32_t frame_bytes = 8;
    std::uint64_t checksum = 0;
    friend bool operator==(const Tail&, const Tail&) = default;
};

constexpr std::size_t buffer_bytes = 1 << 17;

template <class State>
State* allocated(State* state) {
    return state != nullptr ? state : throw std::bad_alloc();
}

class Checksum {
public:
    Checksum() { XXH3_64bits_reset(state_.get()); }
    void add(const void* data, std::size_t size) { XXH3_64bits_update(state_.get(), data, size); }
    std::uint64_t value() const { return XXH3_64bits_digest(state_.get()); }

private:
    std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{allocated(XXH3_createState()),
                                                                    XXH3_freeState};
};

void require(bool succeeded) {
    if (!succeeded) {
        throw std::system_error(errno, std::generic_category());
    }
}

/// What a short file lacks keeps its default, so that a cut planet is told from another file.
Head head_of(std::span<const std::byte> bytes) {
    Head head;
    std::ranges::copy(bytes.first(std::min(bytes.size(), sizeof head)),
                      std::as_writable_bytes(std::span(&head, 1)).begin());
    return head;
}

void check_head(std::span<const std::byte> bytes) {
    require_signature(bytes);
    const Head head = head_of(bytes);
    const std::size_t size = bytes.size();
    if (size < sizeof head) {
        throw DamagedPlanet(size == 0 ? "it is empty" : "it is cut short");
    }
    if (head.version > planet_format_version) {
        throw NewerPlanet(fmt::format("its format is version {} and this release reads up to {}",
                                      head.version, planet_format_version));
    }
    if (head.version == 0) {
        throw DamagedPlanet("it has no version");
    }
}

} // namespace

void require_signature(std::span<const std::byte> start) {
    if (const Head head = head_of(start); head != Head{.version = head.version}) {
        throw std::runtime_error("it is not a planet file; choose one that hexplanet saved");
    }
}

DamagedPlanet::DamagedPlanet(std::string_view fault)
    : runtime_error(fmt::format("it is damaged ({}); use another copy or a backup", fault)) {}

NewerPlanet::NewerPlanet(std::string_view sign)
    : runtime_error(fmt::format("a newer hexplanet saved it ({}); update hexplanet", sign)) {}

struct EnvelopeWriter::State {
    std::FILE* file = nullptr;
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> zstd{allocated(ZSTD_createCCtx()),
                                                              ZSTD_freeCCtx};
    std::vector<std::byte> buffer = std::vector<std::byte>(buffer_bytes);
    Checksum checksum;

    void put(const void* data, std::size_t size) {
        checksum.add(data, size);
        require(std::fwrite(data, 1, size, file) == size);
    }

    /// Returns whether zstd still holds bytes to write.
    bool compress(ZSTD_inBuffer& input, ZSTD_EndDirective directive) {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        const std::size_t held = ZSTD_compressStream2(zstd.get(), &output, &input, directive);
        if (ZSTD_isError(held) != 0) {
            throw std::bad_alloc();
        }
        put(buffer.data(), output.pos);
        return held > 0;
    }
};

EnvelopeWriter::EnvelopeWriter(std::FILE* file, Threads threads)
    : state_(std::make_unique<State>()) {
    state_->file = file;
    const std::size_t workers =
        threads == Threads::none
            ? 0
            : tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    // Any number of workers from one up gives the same bytes.
    ZSTD_CCtx_setParameter(state_->zstd.get(), ZSTD_c_nbWorkers, static_cast<int>(workers));
    ZSTD_CCtx_setParameter(state_->zstd.get(), ZSTD_c_compressionLevel, 1);
    const Head head;
    state_->put(&head, sizeof head);
}

EnvelopeWriter::~EnvelopeWriter() = default;

void EnvelopeWriter::write(std::span<const std::byte> bytes) {
    for (ZSTD_inBuffer input{bytes.data(), bytes.size(), 0}; input.pos < input.size;) {
        state_->compress(input, ZSTD_e_continue);
    }
}

void EnvelopeWriter::finish() {
    ZSTD_inBuffer nothing{};
    while (state_->compress(nothing, ZSTD_e_end)) {
    }
    const Tail tail{.checksum = state_->checksum.value()};
    state_->put(&tail, sizeof tail);
}

struct EnvelopeReader::State {
    Progress& progress;
    float final_share;
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> zstd{allocated(ZSTD_createDCtx()),
                                                              ZSTD_freeDCtx};
    ZSTD_inBuffer input{};
    bool has_ended = false;
};

EnvelopeReader::EnvelopeReader(std::span<const std::byte> file, Progress& progress,
                               float final_share)
    : state_(new State{progress, final_share}) {
    check_head(file);
    Tail tail;
    std::memcpy(&tail, file.last(sizeof tail).data(), sizeof tail);
    if (file.size() <= sizeof(Head) + sizeof tail || tail != Tail{.checksum = tail.checksum}) {
        throw DamagedPlanet("it is cut short, or its end was changed");
    }
    const std::span<const std::byte> checked = file.first(file.size() - sizeof tail);
    if (XXH3_64bits(checked.data(), checked.size()) != tail.checksum) {
        throw DamagedPlanet("its checksum shows that it changed after it was saved");
    }
    state_->input = {checked.data(), checked.size(), sizeof(Head)};
}

EnvelopeReader::~EnvelopeReader() = default;

std::size_t EnvelopeReader::read(std::span<std::byte> bytes) {
    State& state = *state_;
    ZSTD_outBuffer output{bytes.data(), bytes.size(), 0};
    while (output.pos < output.size && !state.has_ended) {
        state.progress.report(state.final_share * static_cast<float>(state.input.pos) /
                              static_cast<float>(state.input.size));
        const std::size_t wanted = ZSTD_decompressStream(state.zstd.get(), &output, &state.input);
        if (ZSTD_getErrorCode(wanted) == ZSTD_error_memory_allocation) {
            throw std::bad_alloc();
        }
        if (ZSTD_isError(wanted) != 0) {
            throw DamagedPlanet(ZSTD_getErrorName(wanted));
        }
        state.has_ended = wanted == 0;
        const bool is_spent = state.input.pos == state.input.size;
        if (state.has_ended ? !is_spent : is_spent && output.pos < output.size) {
            throw DamagedPlanet("its compressed stream ends in the wrong place");
        }
    }
    return output.pos;
}

} // namespace hexplanet
