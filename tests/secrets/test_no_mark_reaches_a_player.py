"""Every secret of every kind is marked, and every output for players is searched for the marks."""

import base64
import re
import subprocess
import sys
from urllib.parse import unquote
from urllib.request import ProxyHandler, build_opener

import pikepdf
import pytest

from generator.kinds import KINDS
from tests.pdfs import Pdf
from tests.secrets.campaign import PUBLIC, SECRET, SEED, Campaign

WHOLLY_SECRET = {"rpg", "hoard", "plot", "lair", "only-secrets"} | {
    f"{kind}-secret" for kind in ("characters", "estimate", "battlefield", "moor", "band", "rules")
}
WITHOUT_SECRETS = {"characters", "estimate", "battlefield"}


def all_words(path):
    """All that can be read from a file, even if no page shows it, in one case and run together."""
    if path.suffix == ".pdf":
        with pikepdf.open(path) as pdf:
            # Bookmarks, links, forms and metadata are objects; a picture's words are page text.
            objects = [repr(each) for each in pdf.objects if not isinstance(each, pikepdf.Stream)]
            text = " ".join([Pdf(path).text, str(pdf.open_metadata()), *objects])
    else:
        text = path.read_text("utf-8")
        pictures = re.findall(r"data:image/svg\+xml;base64,([\w+/=]+)", text)
        text = re.sub(r";base64,[\w+/=]+", "", text)
        text = unquote(text) + "".join(base64.b64decode(each).decode() for each in pictures)
    return re.sub(r"[\s\u00ad,-]", "", text.lower())


def marks_in(path):
    return set(re.findall(rf"(?:{SECRET}|{PUBLIC})\w{{3}}|{SEED}", all_words(path)))


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3))])
def test_no_players_output_holds_a_secret(seed, tmp_path, serve):
    campaign, output = Campaign(tmp_path / "campaign", seed), tmp_path / "output"
    sources = sorted(path for path in campaign.folder.iterdir() if path.suffix != ".svg")
    assert {path.stem for path in sources} >= set(KINDS)
    options = ["-o", output, "--format", "pdf,html,json", "--bind", "Book", "--jobs", "1"]
    command = [sys.executable, "-m", "generator", "build", *sources, *options]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)

    with_copies = {path.stem for path in sources} - WHOLLY_SECRET - WITHOUT_SECRETS
    players = set(output.glob("*-players.*"))
    assert {path.stem.removesuffix("-players") for path in players} == with_copies | {"Book"}
    hidden = {*campaign.secrets, *campaign.comments, str(SEED)}
    found = {path: marks_in(path) for path in output.glob("*.*") if path.is_file()}
    assert {path.name: found[path] & hidden for path in players if found[path] & hidden} == {}
    book = Pdf(output / "Book-players.pdf").text.lower()
    assert [word for word in ("referee", "seed", "front to rear", "†") if word in book] == []

    # The search does find marks, and nothing is lost: the referee has every secret that prints.
    referee = set().union(*(marks for path, marks in found.items() if path not in players))
    assert not referee & set(campaign.comments)
    assert set(campaign.secrets) - referee <= campaign.unprinted
    assert set(campaign.public) - set().union(*(found[path] for path in players)) == set()

    server, opener = serve(campaign.folder), build_opener(ProxyHandler({}))
    for source in (path for path in sources if path.stem not in WITHOUT_SECRETS):
        page = opener.open(f"{server.url}?source={source.name}&copy=players").read().decode()
        link = re.search(r'class="download"[^>]* href="/([^"]+)"', page)
        assert bool(link) == (source.stem in with_copies), source.name
        if link:
            download = tmp_path / "download.pdf"
            download.write_bytes(opener.open(server.url + link[1].replace("&amp;", "&")).read())
            assert marks_in(download) == found[output / f"{source.stem}-players.pdf"], source.name
