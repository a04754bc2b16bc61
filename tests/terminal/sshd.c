#include "terminal/sshd.h"

#include "base/array.h"
#include "base/text.h"
#include "system/clock.h"

#include <arpa/inet.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <pwd.h>
#include <sys/prctl.h>
#endif

enum {
    PATIENCE_MS = 60000,
    POLL_MS = 5,
    /* Somebody else may take the port between our finding it free and the server's binding it. */
    PORTS_TRIED = 3,
    CANNOT_RUN = 127
};

static struct sockaddr_in loopback_address(int port)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static int kept_if(bool is_ready, int descriptor)
{
    if (!is_ready && descriptor >= 0)
        close(descriptor);
    return is_ready ? descriptor : -1;
}

int loopback_bind(int *port)
{
    struct sockaddr_in address = loopback_address(0);
    socklen_t size = sizeof address;
    int end = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    bool is_ready = end >= 0 && bind(end, (struct sockaddr *)&address, size) == 0 &&
                    getsockname(end, (struct sockaddr *)&address, &size) == 0;
    *port = ntohs(address.sin_port);
    return kept_if(is_ready, end);
}

int loopback_connect(int port)
{
    struct sockaddr_in address = loopback_address(port);
    int end = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    return kept_if(end >= 0 && connect(end, (struct sockaddr *)&address, sizeof address) == 0, end);
}

static const char *path_of(const struct sshd *sshd, const char *name, char path[PATH_MAX])
{
    return text_format(path, PATH_MAX, "%s/%s", sshd->folder, name);
}

static pid_t spawn(const struct sshd *sshd, const char *const *argv)
{
    char log[PATH_MAX];
    pid_t child = fork();
    if (child != 0)
        return child;
#ifdef __linux__
    /* A test that fails never reaches sshd_stop. */
    prctl(PR_SET_PDEATHSIG, SIGTERM);
#endif
    int output = open(path_of(sshd, "log", log), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (output >= 0 && dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0) {
        execvp(argv[0], (char *const *)argv);
        perror(argv[0]);
    }
    _exit(CANNOT_RUN);
}

bool sshd_make_key(const struct sshd *sshd, const char *name, char path[PATH_MAX])
{
    const char *const argv[] = {
        "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path_of(sshd, name, path), NULL};
    int status;
    pid_t child = spawn(sshd, argv);
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static PRINTF_LIKE(2, 3) bool write_file(const char *path, const char *format, ...)
{
    FILE *file = fopen(path, "w");
    if (!file)
        return false;
    va_list arguments;
    va_start(arguments, format);
    bool written = vfprintf(file, format, arguments) >= 0;
    va_end(arguments);
    return fclose(file) == 0 && written;
}

static bool write_configurations(struct sshd *sshd, const char *more, const char *server_path)
{
    const char *folder = sshd->folder;
    /* StrictModes would refuse a folder under /tmp. */
    return write_file(server_path,
                      "ListenAddress 127.0.0.1:%d\nHostKey \"%s/host\"\nPidFile none\n"
                      "AuthorizedKeysFile \"%s/" SSHD_KEY ".pub\"\nStrictModes no\n"
                      "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
                      "PermitUserRC no\nPrintMotd no\nPrintLastLog no\n%s\n",
                      sshd->port, folder, folder, more) &&
           write_file(path_of(sshd, "ssh_config", sshd->client_configuration),
                      "Host " SSHD_HOST "\nHostName 127.0.0.1\nPort %d\nBatchMode yes\n"
                      "IdentitiesOnly yes\nIdentityAgent none\nIdentityFile none\n"
                      "UserKnownHostsFile \"%s/known_hosts\"\nGlobalKnownHostsFile none\n"
                      "StrictHostKeyChecking accept-new\nLogLevel ERROR\n",
                      sshd->port, folder);
}

/* The server insists on an absolute path, and is seldom on a user's PATH. */
static const char *server_program(void)
{
    static const char *const places[] = {"/usr/local/sbin/sshd", "/usr/bin/sshd"};
    for (int i = 0; i < COUNT_OF(places); i++)
        if (access(places[i], X_OK) == 0)
            return places[i];
    return "/usr/sbin/sshd";
}

static const char *read_log(const struct sshd *sshd, char *text, size_t size)
{
    char path[PATH_MAX];
    FILE *file = fopen(path_of(sshd, "log", path), "r");
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}

/* By its log, because whatever answers on the port might be somebody else's. */
static bool comes_to_listen(struct sshd *sshd)
{
    char log[4096];
    int64_t deadline = clock_milliseconds() + PATIENCE_MS;
    while (sshd->process > 0 && clock_milliseconds() < deadline) {
        if (strstr(read_log(sshd, log, sizeof log), "Server listening"))
            return true;
        if (waitpid(sshd->process, NULL, WNOHANG) == sshd->process)
            sshd->process = 0;
        poll(NULL, 0, POLL_MS);
    }
    return false;
}

static bool start_on_free_port(struct sshd *sshd, const char *configuration)
{
    char path[PATH_MAX];
    int probe = loopback_bind(&sshd->port);
    if (probe < 0 || close(probe) != 0 ||
        !write_configurations(sshd, configuration, path_of(sshd, "sshd_config", path)))
        return false;
    sshd->process = spawn(sshd, (const char *[]){server_program(), "-D", "-e", "-f", path, NULL});
    return comes_to_listen(sshd);
}

bool sshd_start(struct sshd *sshd, const char *configuration, struct problem *problem)
{
    *sshd = (struct sshd){0};
    const struct passwd *account = getpwuid(geteuid());
    if (!account || strstr(account->pw_shell, "/nologin") || strstr(account->pw_shell, "/false"))
        return REFUSE(problem, 0, "sshd needs an account with a login shell: run as another user");
    /* Root's sshd confines itself to this empty folder, which only the system's service makes. */
    if (geteuid() == 0)
        mkdir("/run/sshd", 0755);
    const char *parent = getenv("TMPDIR");
    text_format(sshd->folder, sizeof sshd->folder, "%s/lianpin-sshd-XXXXXX",
                parent && parent[0] == '/' ? parent : "/tmp");
    if (!mkdtemp(sshd->folder)) {
        *sshd = (struct sshd){0};
        return REFUSE(problem, 0, "no folder for sshd: %s", strerror(errno));
    }
    char host_key[PATH_MAX];
    bool has_keys =
        sshd_make_key(sshd, "host", host_key) && sshd_make_key(sshd, SSHD_KEY, sshd->key);
    for (int i = 0; has_keys && sshd->process == 0 && i < PORTS_TRIED; i++)
        if (start_on_free_port(sshd, configuration))
            return true;
    char log[200];
    problem_describe(problem, 0, "sshd did not start: %s", read_log(sshd, log, sizeof log));
    sshd_stop(sshd);
    return false;
}

void sshd_stop(struct sshd *sshd)
{
    if (sshd->process > 0 && kill(sshd->process, SIGTERM) == 0)
        waitpid(sshd->process, NULL, 0);
    DIR *folder = sshd->folder[0] ? opendir(sshd->folder) : NULL;
    if (folder) {
        for (const struct dirent *entry; (entry = readdir(folder));)
            unlinkat(dirfd(folder), entry->d_name, 0);
        closedir(folder);
        rmdir(sshd->folder);
    }
    *sshd = (struct sshd){0};
}
