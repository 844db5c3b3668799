#include "tools/score/count/slices.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <system_error>
#include <thread>

#include "tools/score/count/encoder.hpp"

namespace janken::score {
namespace {

/// Reads on the calling thread, with true line numbers.
class InOrder {
public:
    InOrder(const Job& job, table::Input& input, table::Reader& reader, const TakeBatch& take)
        : input_(input), reader_(reader), take_(take), encoder_(job), batch_(job.rules) {
        // Whoever writes the log may be waiting for the answers so far.
        input_.before_reading([this] { hand_over(); });
    }

    InOrder(const InOrder&) = delete;
    InOrder& operator=(const InOrder&) = delete;
    ~InOrder() { input_.before_reading(nullptr); }

    void read(std::uint64_t until) {
        try {
            while (!encoder_.encode(reader_, batch_, until)) {
                hand_over();
            }
        } catch (const Failure&) {
            if (!is_handing_over_) {
                hand_over();  // The rows above the fault may have an earlier one.
            }
            throw;
        }
        hand_over();
    }

private:
    void hand_over() {
        is_handing_over_ = true;
        take_(batch_, 0, input_.bytes_read());
        batch_.clear();
        is_handing_over_ = false;
    }

    table::Input& input_;
    table::Reader& reader_;
    const TakeBatch& take_;
    Encoder encoder_;
    Batch batch_;
    bool is_handing_over_ = false;
};

struct Slice {
    Batch batch;
    bool is_ready = false;  ///< Under the lock.
    bool is_sound = false;
    std::uint64_t first_row = 0;  ///< Offsets in the file.
    std::uint64_t next_row = 0;
    std::uint64_t first_line = 0;
    std::uint64_t next_line = 0;
};

/// What one thread needs to encode slices.
class SliceReader {
public:
    SliceReader(const Job& job, const table::Origin& origin)
        : input_(origin, job.rules.options.tuning.block),
          reader_(input_, job.layout.format),
          encoder_(job) {}

    /// The rows that start in [from, until), or as many of them as fit.
    void read(std::uint64_t from, std::uint64_t until, Slice& slice) {
        try {
            slice.batch.clear();
            reader_.seek(from - std::min<std::uint64_t>(from, 1), until, 0);
            if (from > 0) {
                reader_.pass_line();
                reader_.ahead();
            }
            slice.first_row = input_.offset();
            slice.first_line = reader_.line();
            encoder_.encode(reader_, slice.batch, until);
            slice.next_row = input_.offset();
            slice.next_line = reader_.line();
            slice.is_sound = true;
        } catch (const std::exception&) {
            slice.is_sound = false;
        }
    }

private:
    table::Input input_;
    table::Reader reader_;
    Encoder encoder_;
};

/// The slices of a file, of which the next few are encoded ahead by whichever thread is free.
class Slices {
public:
    Slices(const Job& job, const table::Origin& origin, std::uint64_t start)
        : start_(start),
          size_(job.rules.options.tuning.slice),
          count_((*origin.size() - start + size_ - 1) / size_) {
        const std::uint64_t threads =
            std::min<std::uint64_t>(job.rules.options.tuning.threads, count_);
        while (readers_.size() < threads) {
            readers_.emplace_back(job, origin);
        }
        while (ahead_.size() < 2 * threads + 2) {
            ahead_.push_back({Batch(job.rules)});
        }
        helpers_.reserve(readers_.size());
        try {
            for (std::size_t i = 1; i < readers_.size(); ++i) {
                helpers_.emplace_back(
                    [this, i] { work(readers_[i], [this] { return closing_; }); });
            }
        } catch (const std::system_error&) {
            return;  // The system allows no more threads, and fewer will do.
        }
    }

    Slices(const Slices&) = delete;
    Slices& operator=(const Slices&) = delete;

    ~Slices() {
        change([this] { closing_ = true; });
        for (std::thread& helper : helpers_) {
            helper.join();
        }
    }

    std::uint64_t count() const { return count_; }

    /// The last goes on to wherever the file ends by then.
    std::uint64_t end_of(std::uint64_t slice) const {
        return slice + 1 < count_ ? start_ + (slice + 1) * size_ : table::no_limit;
    }

    /// The first that has not been released. Until it is ready, this thread encodes too.
    Slice& front() {
        work(readers_[0], [this] { return at(released_).is_ready; });
        return at(released_);
    }

    void release() {
        change([this] { at(released_++).is_ready = false; });
    }

private:
    Slice& at(std::uint64_t slice) { return ahead_[slice % ahead_.size()]; }

    template <typename Change>
    void change(const Change& make) {
        {
            const std::scoped_lock lock(mutex_);
            make();
        }
        changed_.notify_all();
    }

    template <typename Done>
    void work(SliceReader& reader, const Done& done) {
        while (true) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] {
                return done() || started_ < std::min(count_, released_ + ahead_.size());
            });
            if (done()) {
                return;
            }
            const std::uint64_t slice = started_++;
            lock.unlock();
            reader.read(start_ + slice * size_, end_of(slice), at(slice));
            change([&] { at(slice).is_ready = true; });
        }
    }

    std::uint64_t start_;
    std::uint64_t size_;
    std::uint64_t count_;
    std::deque<SliceReader> readers_;
    std::deque<Slice> ahead_;
    std::vector<std::thread> helpers_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::uint64_t started_ = 0;
    std::uint64_t released_ = 0;
    bool closing_ = false;
};

bool can_slice(const Job& job, const table::Input& input) {
    const Layout& layout = job.layout;
    const Tuning& tuning = job.rules.options.tuning;
    // Keys that are found on the way are numbered as they come, which takes one reader.
    const bool by_lines = layout.is_text() || (layout.format.syntax == table::Syntax::json_lines &&
                                               layout.shape != Shape::rounds_across);
    return by_lines && tuning.threads > 1 && input.is_seekable() &&
           *input.origin().size() > input.offset() + tuning.slice;
}

}  // namespace

void read_batches(const Job& job, table::Input& input, table::Reader& reader,
                  const TakeBatch& take) {
    InOrder in_order(job, input, reader, take);
    reader.ahead();
    if (!can_slice(job, input)) {
        in_order.read(table::no_limit);
        return;
    }
    std::uint64_t offset = input.offset();
    std::uint64_t line = reader.line();
    Slices slices(job, input.origin(), offset);
    for (std::uint64_t i = 0; i < slices.count(); ++i) {
        Slice& slice = slices.front();
        if (slice.is_sound && slice.first_row == offset) {
            take(slice.batch, line - slice.first_line, slice.next_row);
            offset = slice.next_row;
            line += slice.next_line - slice.first_line;
        }
        slices.release();
        if (offset < slices.end_of(i)) {
            reader.seek(offset, slices.end_of(i), line);
            in_order.read(slices.end_of(i));
            offset = input.offset();
            line = reader.line();
        }
    }
}

}  // namespace janken::score
