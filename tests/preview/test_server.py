import re
import socket
import sys
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest
from PIL import Image

from generator.preview.builds import Previews
from generator.preview.server import PreviewServer

HANDOUT = "kind: handout\ntitle: The Inn\nsections: [Welcome]"


def get(server, address, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", address, headers=headers)
    reply = connection.getresponse()
    return reply.status, reply.read()


def test_it_listens_on_loopback_and_answers_only_its_own_name(serve, write):
    server = serve(write(HANDOUT))
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/preview.js", Host=f"localhost:{server.server_port}")[0] == 200
    assert get(server, "/", Host=f"other.example:{server.server_port}")[0] == 403


def test_on_windows_a_second_server_is_refused_the_first_ones_port(serve, write, monkeypatch):
    previews = serve(write(HANDOUT)).previews
    if sys.platform != "win32":
        # Windows lets two servers share a port by the first option, as others do by the second.
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
        monkeypatch.setattr(sys, "platform", "win32")
    with PreviewServer(previews, 0) as first, pytest.raises(OSError):
        PreviewServer(previews, first.server_port).server_close()


@pytest.mark.parametrize(
    "address",
    ["/in/inn.yaml", "/inn.yaml", "/../private.yaml", "/?source=../private.yaml", "/built/0.pdf"],
)
def test_it_serves_only_what_it_built(serve, write, address):
    write(HANDOUT, "private.yaml")
    assert get(serve(write(HANDOUT, "in/inn.yaml").parent), address)[0] == 404


def test_a_folder_is_a_list_of_its_sources(serve, write, tmp_path):
    write(HANDOUT, "towns/inn & yard.yaml")
    server = serve(tmp_path)
    (link,) = re.findall(r'href="(/\?source=.*?)"', get(server, "/")[1].decode())
    assert b"The Inn" in get(server, link)[1]


def test_a_picture_or_template_that_changes_gives_a_new_version(serve, write, tmp_path):
    (tmp_path / "mine").mkdir()
    server = serve(write("kind: handout\nsections: [{image: map.png}]"), tmp_path / "mine")
    assert b"there is no file" in get(server, "/")[1]
    versions = [get(server, "/version")]
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(tmp_path / "map.png")
        versions.append(get(server, "/version"))
    write("<p>Mine", "mine/handout.html")
    versions += [get(server, "/version"), get(server, "/version")]
    assert len(set(versions)) == 4
    assert not (tmp_path / "output").exists()


def test_a_save_during_a_quick_look_is_reported_and_not_waited_for(serve, write, monkeypatch):
    server = serve(write("kind: handout\ntitle: The Inn\nsections: [Ale]\n"))
    assert get(server, "/version") == get(server, "/version?at-once=1")
    is_outdated = Previews.is_outdated

    def look_then_save(previews, view):
        answer = is_outdated(previews, view)
        write("kind: handout\ntitle: The Tavern\nsections: [Ale]\n")
        return answer

    monkeypatch.setattr(Previews, "is_outdated", look_then_save)
    assert get(server, "/version?at-once=1")[1] == b"outdated"


def test_a_problem_comes_with_its_line_as_text(serve, write):
    page = get(serve(write("kind: handout\ntitle: <b>Act 1: Rain")), "/")[1]
    assert b"<samp>title: &lt;b&gt;Act 1: Rain</samp>" in page


def test_the_released_addresses_still_work(serve, write):
    server = serve(write("kind: handout\nsections: [Welcome, {roll: injuries, secret: true}]"))
    query = "?source=source.yaml&seed=77&paper=letter&theme=classic&copy="
    for copy in ("referee", "players"):
        version = get(server, f"/version{query}{copy}")[1].decode()
        link = f'<a class="download" href="/built/{version}.pdf"'
        assert link in get(server, f"/{query}{copy}")[1].decode()
        assert get(server, f"/built/{version}.pdf")[1].startswith(b"%PDF")
        assert get(server, f"/built/{version}/1.png")[1].startswith(b"\x89PNG")
    with urlopen(f"{server.url}{query}referee&roll=again") as reply:
        assert re.search(r"seed=\d{6}\b", reply.url)


def test_pages_from_before_a_secret_was_marked_are_not_the_players_last_good(serve, write):
    server = serve(write(HANDOUT))
    assert b"<img" in get(server, "/?copy=players")[1]
    write(HANDOUT + "\nsecret: true")
    assert b"<img" in get(server, "/")[1]
    write(HANDOUT + "\nsecret: true\ncolums: 2")
    assert b"<img" in get(server, "/")[1]
    assert b"<img" not in get(server, "/?copy=players")[1]
