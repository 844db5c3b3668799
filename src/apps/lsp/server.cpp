#include "apps/lsp/server.hpp"

#include <algorithm>
#include <ostream>

#include "apps/lsp/features.hpp"
#include "apps/lsp/framing.hpp"
#include "io/surrogates.hpp"
#include "janken/text/prose.hpp"

namespace janken::lsp {
namespace {

using namespace std::chrono_literals;

Received parse_message(const std::string& body) {
    const auto limit_depth = [](int depth, Received::parse_event_t /*event*/,
                                const Received& /*value*/) {
        if (depth > 64) {
            throw ProtocolError(ErrorCode::invalid_request, "a message nests deeper than 64");
        }
        return true;
    };
    Received message = Received::parse(without_lone_surrogates(body), limit_depth, false);
    if (message.is_discarded()) {
        throw ProtocolError(ErrorCode::parse_error, "a message is not valid JSON");
    }
    if (!message.is_object()) {
        throw ProtocolError(ErrorCode::invalid_request, "a message must be a JSON object");
    }
    return message;
}

/// Runs `work`, and gives the protocol's error for whatever it throws.
template <typename Work>
std::optional<ProtocolError> error_from(Work work) {
    try {
        work();
        return std::nullopt;
    } catch (const ProtocolError& error) {
        return error;
    } catch (const Received::exception& error) {
        return ProtocolError(ErrorCode::invalid_params, error.what());
    } catch (const Failure& failure) {
        return ProtocolError(ErrorCode::request_failed, failure.what());
    } catch (const std::exception& error) {
        return ProtocolError(ErrorCode::internal_error, error.what());
    }
}

class Server {
public:
    explicit Server(const Connection& connection) : connection_(connection) {}

    bool run() {
        while (!has_ended_ && connection_.out && wait_for_input()) {
            JsonValue id;
            bool wants_answer = true;
            const auto error = error_from([&] { take_message(id, wants_answer); });
            if (error && wants_answer) {
                send({{"id", id},
                      {"error", JsonObject{{"code", static_cast<int>(error->code)},
                                           {"message", error->what()}}}});
            } else if (error) {
                notify("window/logMessage", {{"type", 1}, {"message", error->what()}});
            }
        }
        return stage_ == Stage::shut_down;
    }

private:
    enum class Stage { waiting, serving, shut_down };

    const Connection& connection_;
    Workspace workspace_;
    Stage stage_ = Stage::waiting;
    bool has_ended_ = false;
    Received client_ = Received::object();
    std::optional<std::int64_t> client_process_;
    std::chrono::milliseconds last_check_ = 0ms;

    void send(const JsonObject& message) const {
        write_message(connection_.out, JsonObject{{"jsonrpc", "2.0"}}.merge(message).text());
    }

    void notify(const char* method, const JsonObject& params) const {
        send({{"method", method}, {"params", params}});
    }

    /// Publishes diagnostics once the client has paused for as long as the last check took, and
    /// then waits for a message. False if the client has died.
    bool wait_for_input() {
        if (!connection_.input_within(std::min(last_check_, 250ms))) {
            publish();
        }
        while (connection_.out && !connection_.input_within(2s)) {
            if (client_process_ && !connection_.is_running(*client_process_)) {
                return false;
            }
        }
        return connection_.out.good();
    }

    void publish() {
        for (const std::string& uri : workspace_.unpublished()) {
            const auto start = std::chrono::steady_clock::now();
            OpenDocument& document = workspace_.checked(uri);
            last_check_ = std::chrono::duration_cast<std::chrono::milliseconds>(
                std::chrono::steady_clock::now() - start);
            document.is_published = true;
            notify("textDocument/publishDiagnostics",
                   {{"uri", uri},
                    {"version", document.version},
                    {"diagnostics", diagnostics_of(workspace_, document)}});
        }
    }

    /// Sets `id` and `wants_answer` as soon as they are known, for the error that it may throw.
    void take_message(JsonValue& id, bool& wants_answer) {
        const auto body = read_message(connection_.in);
        if (!body) {
            has_ended_ = true;
            return;
        }
        Received message = parse_message(*body);
        if (message.contains("result") || message.contains("error")) {
            return;  // The client is answering `client/registerCapability`, our only request.
        }
        const bool is_request = message.contains("id");
        const bool has_valid_id = message["id"].is_number_integer() || message["id"].is_string();
        if (has_valid_id) {
            id = JsonValue::raw(message["id"].dump());
        }
        if (!message["method"].is_string() || message["jsonrpc"] != "2.0" ||
            (is_request && !has_valid_id)) {
            throw ProtocolError(ErrorCode::invalid_request,
                                "a message needs `\"jsonrpc\": \"2.0\"` and a `method`, and its "
                                "`id` is a whole number or a string");
        }
        const std::string method = message["method"];
        wants_answer = is_request;
        if (is_request) {
            send({{"id", id}, {"result", answer(method, message["params"])}});
        } else if (method == "exit") {
            has_ended_ = true;
        } else if (stage_ == Stage::serving) {
            take_notification(method, message["params"]);
        }
    }

    JsonObject initialize(const Received& params) {
        if (params.at("capabilities").is_object()) {
            client_ = params.at("capabilities");
        }
        // An editor outside our container never shows as a process, so it is not watched.
        if (const Received process = params.value("processId", Received());
            process.is_number_unsigned() && connection_.is_running(process.get<std::int64_t>())) {
            client_process_ = process.get<std::int64_t>();
        }
        stage_ = Stage::serving;
        return {{"capabilities", capabilities_for(client_)},
                {"serverInfo", JsonObject{{"name", "janken"}, {"version", JANKEN_VERSION}}}};
    }

    JsonValue answer(const std::string& method, const Received& params) {
        if (stage_ == Stage::waiting && method == "initialize") {
            return initialize(params);
        }
        if (stage_ == Stage::waiting) {
            throw ProtocolError(ErrorCode::server_not_initialized, "`initialize` comes first");
        }
        if (stage_ == Stage::shut_down || method == "initialize") {
            throw ProtocolError(ErrorCode::invalid_request, stage_ == Stage::shut_down
                                                                ? "only `exit` follows `shutdown`"
                                                                : "`initialize` comes only once");
        }
        publish();
        if (method == "shutdown") {
            stage_ = Stage::shut_down;
            return nullptr;
        }
        for (const Feature& feature : features()) {
            if (feature.method == method) {
                const OpenDocument& document =
                    workspace_.checked(params.at("textDocument").at("uri"));
                return feature.answer({workspace_, document, *document.buffer, params, client_});
            }
        }
        throw ProtocolError(ErrorCode::method_not_found,
                            "there is no method " + backquoted(method));
    }

    /// A parent that is not open can change only on disk.
    void ask_to_watch_files() const {
        const JsonArray watchers{JsonObject{{"globPattern", "**/*.{yaml,yml,json}"}}};
        const JsonObject registration{{"id", "parents"},
                                      {"method", "workspace/didChangeWatchedFiles"},
                                      {"registerOptions", JsonObject{{"watchers", watchers}}}};
        send({{"id", "watch"},
              {"method", "client/registerCapability"},
              {"params", JsonObject{{"registrations", JsonArray{registration}}}}});
    }

    void take_notification(const std::string& method, const Received& params) {
        if (method == "initialized" &&
            supports(client_, "/workspace/didChangeWatchedFiles/dynamicRegistration")) {
            ask_to_watch_files();
        } else if (method == "textDocument/didOpen") {
            const Received& document = params.at("textDocument");
            workspace_.set_text(document.at("uri"), document.at("version"), document.at("text"));
            publish();
        } else if (method == "textDocument/didChange") {
            const Received& document = params.at("textDocument");
            for (const Received& change : params.at("contentChanges")) {
                if (change.contains("range")) {
                    throw ProtocolError(ErrorCode::invalid_params,
                                        "a change must be the whole text");
                }
                workspace_.set_text(document.at("uri"), document.at("version"), change.at("text"));
            }
        } else if (method == "textDocument/didSave") {
            workspace_.note_change(params.at("textDocument").at("uri"));
        } else if (method == "textDocument/didClose") {
            const std::string uri = params.at("textDocument").at("uri");
            workspace_.close(uri);
            notify("textDocument/publishDiagnostics", {{"uri", uri}, {"diagnostics", JsonArray{}}});
        } else if (method == "workspace/didChangeWatchedFiles") {
            for (const Received& change : params.at("changes")) {
                workspace_.note_change(change.at("uri"));
            }
        }
    }
};

}  // namespace

bool serve(const Connection& connection) {
    return Server(connection).run();
}

}  // namespace janken::lsp
