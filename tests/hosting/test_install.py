"""Longbox as people install it: in a clean environment, and away from the checkout."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import psycopg
import pytest

from tests.server import DemoTable, Server, eventually, own_postgres, require

pytestmark = pytest.mark.one_pass
ROOT = Path(__file__).parents[2]


def play_an_exchange(server, url, demo):
    script = ROOT / "docs/examples/play_exchange.py"
    played = server.run(sys.executable, script, url, demo["logins"][0]["token"], str(demo["encounter"]))
    assert played.returncode == 0 and "Exchange 1" in played.stdout and "Kestrel" in played.stdout, played


def git_url(folder):
    """Of a repository with the working tree in it, so that changes needn't be committed to be tested."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".?*", "__pycache__", "tests"))
    shutil.copy(ROOT / ".gitignore", folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "--quiet"], ["add", "."], ["commit", "--quiet", "--message", "All"]):
        subprocess.run([*git, *command], check=True)
    return f"git+{folder.as_uri()}"


def test_longbox_installed_from_a_wheel_or_from_git_serves_everything_and_plays(tmp_path):
    """The two share one clean environment, so that the dependencies are installed once."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv/bin/python", "--quiet"]
    program = tmp_path / "venv/bin/longbox"
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    for name, package in {"wheel": next(tmp_path.glob("*.whl")), "git": git_url(tmp_path / "source")}.items():
        assert not program.exists()
        subprocess.run([*pip, "install", "--no-compile", package], check=True)
        serves_everything_and_plays(program, tmp_path / name)
        subprocess.run([*pip, "uninstall", "--yes", "longbox"], check=True)


def serves_everything_and_plays(program, folder):
    server = Server(folder, postgres=None, seed=None)
    server.environment.pop("PYTHONPATH", None)
    server.program = [program]
    with server, httpx.Client(base_url=server.url, trust_env=False, follow_redirects=True, timeout=30) as web:
        for page in ("/", "/manual/playing/", "/manual/rules/", "/api/v1/docs/", "/api/v1/catalogue/"):
            for asset in re.findall(
                r'"(/static/[^"]+|/manual/images/[^"]+)"', web.get(page).raise_for_status().text
            ):
                web.get(asset).raise_for_status()
        web.get("/static/js/tracker.js").raise_for_status()
        play_an_exchange(server, server.url, server.demo())


def compose_config(**variables):
    command = [require(shutil.which("docker-compose"), "docker-compose"), "--env-file", os.devnull, "config"]
    environment = {"HOME": str(Path.home()), **variables}
    return subprocess.run(
        [*command, "--format", "json"], cwd=ROOT, env=environment, capture_output=True, text=True
    )


SECRETS = {"LONGBOX_SECRET_KEY": "abcdefghij" * 5, "POSTGRES_PASSWORD": "p@ss/w:rd"}


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_has_no_default_secret(missing):
    config = compose_config(LONGBOX_URL="https://games.example", **SECRETS | {missing: ""})
    assert config.returncode and f"set {missing} in .env" in config.stderr


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def test_the_compose_services_work_as_plain_processes(tmp_path):
    """Only the addresses differ from the file's: a container's name and port become loopback ones."""
    require(shutil.which("caddy"), "Caddy")
    url = f"http://127.0.0.1:{free_port()}"
    address = {"LONGBOX_URL": f"{url}/", "LONGBOX_PORT": url.rpartition(":")[2]}
    services = json.loads(compose_config(**address, **SECRETS).stdout)["services"]
    assert "ports" not in services["app"] and "USER longbox" in (ROOT / "Dockerfile").read_text()
    settings = {name: value for name, value in services["app"]["environment"].items() if value is not None}
    assert services["worker"]["environment"] == services["app"]["environment"]
    server, port, processes = Server(tmp_path, postgres=None, **settings), str(free_port()), []
    server.environment["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def local(words, host="127.0.0.1"):
        return [
            word.replace("0.0.0.0", host).replace("8000", port).replace("5432", database_port)
            for word in words
        ]

    def start(*command, **more):
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=server.environment | more))

    def healthy(service):
        return server.run(*local(services[service]["healthcheck"]["test"][1:])).returncode == 0

    with own_postgres() as (postgres, _):
        database_port = re.search(r":(\d+)/", postgres)[1]
        psycopg.connect(postgres, autocommit=True).execute("CREATE DATABASE longbox").connection.close()
        (server.environment["DATABASE_URL"],) = local([settings["DATABASE_URL"].replace("@db", "@127.0.0.1")])
        proxy = local([(ROOT / "deploy/Caddyfile").read_text()])[0].replace("name app", "name localhost")
        shutil.copy(ROOT / "deploy/proxy.sh", tmp_path)
        (tmp_path / "Caddyfile").write_text(proxy.replace("admin off", "admin off\ndefault_bind 127.0.0.1"))
        try:
            assert healthy("db") and not healthy("app") and not healthy("worker")
            start(*local(services["app"]["command"]))  # These three race to migrate an empty database.
            start(*local(services["app"]["command"], host="127.0.0.2"))
            start(*services["worker"]["command"])
            homes = {"XDG_DATA_HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path)}
            start(*in_folder(services["proxy"], tmp_path), **services["proxy"]["environment"], **homes)
            eventually(lambda: healthy("app") and healthy("worker"))
            server.url = url
            table = DemoTable(server)
            simulation = table.call("POST", f"{table.fight}simulations/", fights=10)["id"]
            eventually(
                lambda: table.call("GET", f"{table.fight}simulations/{simulation}/")["status"] == "done"
            )
            with table.api.stream("GET", f"{table.fight}stream/") as stream:
                versions = (line for line in stream.iter_lines() if "version" in line)
                assert '"version": 1' in next(versions)
                second = server.api(table.demo["logins"][0]["token"], f"http://127.0.0.2:{port}")
                second.headers["Host"] = "localhost"
                second.post(f"{table.fight}commands/", json={"do": "read_aura"}).raise_for_status()
                assert any('"version": 2' in line for line in versions)
            play_an_exchange(server, url, table.demo)
            assert [process.poll() for process in processes] == [None] * 4
        finally:
            for process in processes:
                process.kill()
                process.wait()


def test_compose_publishes_the_port_in_the_address_or_says_how(tmp_path):
    def proxy(**variables):
        return json.loads(compose_config(**SECRETS, **variables).stdout)["services"]["proxy"]

    def published(service):
        return {(int(port["published"]), port["target"]) for port in service["ports"]}

    assert published(proxy(LONGBOX_URL="https://games.example")) == {(80, 80), (443, 443)}
    url = "https://games.example:8443/"
    assert published(proxy(LONGBOX_URL=url, LONGBOX_PORT="8443")) == {(80, 80), (8443, 8443)}
    (tmp_path / "caddy").symlink_to(shutil.which("true"))
    for variables, said in [
        ({"LONGBOX_URL": url}, "Set LONGBOX_PORT=8443"),
        ({"LONGBOX_URL": url, "LONGBOX_PORT": "8443"}, ""),
        ({"LONGBOX_URL": "https://games.example", "LONGBOX_PORT": "8443"}, "Set LONGBOX_PORT=443"),
        ({"LONGBOX_URL": "https://[2001:db8::1]"}, ""),
        ({"LONGBOX_URL": "http://games.example/"}, ""),
    ]:
        service = proxy(**variables)
        environment = service["environment"] | {"PATH": f"{tmp_path}{os.pathsep}{os.defpath}"}
        started = subprocess.run(
            in_folder(service, ROOT / "deploy"), env=environment, capture_output=True, text=True
        )
        assert said in started.stderr and bool(started.returncode) == bool(said)


def in_folder(proxy, folder):
    """The proxy's command, with this folder in place of the one that is mounted."""
    return [word.replace("/etc/caddy", str(folder)) for word in proxy["command"]]
