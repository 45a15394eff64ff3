"""How docker-compose.yml joins the server to Postgres, tried on one that wants a password."""

import os

import yaml

from support import BINARY, ROOT, Player, environment, run, running_server, succeed

PASSWORD = "a/b#c?d@e:f%20 &'g"
# Where Postgres's image puts its socket.
SOCKET_FOLDER = "/var/run/postgresql"


def compose_services(**variables):
    config = succeed("docker-compose", "config", cwd=ROOT, env=environment(**variables))
    return yaml.safe_load(config)["services"]


def require_password(server, user, password):
    """Sets the server's private Postgres up as the image would. Gives its socket's folder."""
    data = server.folder / "postgres"
    socket = (data / "postmaster.pid").read_text().splitlines()[4]
    (data / "pg_hba.conf").write_text("local all all scram-sha-256\n")
    script = (
        'ALTER ROLE :"USER" PASSWORD :\'word\'; CREATE DATABASE :"USER"; SELECT pg_reload_conf()'
    )
    options = ["--set=ON_ERROR_STOP=on", f"--set=word={password}"]
    psql = os.environ.get("SEVENS_PSQL", "psql")
    succeed(psql, "-X", "-h", socket, "-U", user, *options, "postgres", input=script)
    return socket


def test_postgres_can_be_reached_only_through_a_socket_that_the_server_shares():
    services = compose_services()
    assert services["postgres"]["network_mode"] == "none"
    [shared] = services["sevens"]["volumes"]
    assert shared in services["postgres"]["volumes"]
    assert SOCKET_FOLDER in str(shared)


def test_any_password_serves_a_game_and_a_backup(own_server, tmp_path):
    services = compose_services(POSTGRES_PASSWORD=PASSWORD)
    postgres, variables = (services[name]["environment"] for name in ("postgres", "sevens"))
    socket = require_password(own_server, postgres["POSTGRES_USER"], postgres["POSTGRES_PASSWORD"])
    assert variables["DATABASE_URL"].endswith(f"host={SOCKET_FOLDER}")
    variables["DATABASE_URL"] = variables["DATABASE_URL"].replace(SOCKET_FOLDER, socket)

    with running_server(**variables) as server:
        Player(server.url).finished_game()
    succeed(BINARY, "backup", tmp_path / "sevens.dump", env=environment(**variables))

    refused = run(BINARY, "audit", env=environment(**variables | {"PGPASSWORD": "a"}))
    assert "password authentication failed" in refused.stderr
