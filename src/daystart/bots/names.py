"""Birds, so that nobody takes a bot for a person. No two share their first three letters."""

_BIRDS = """
Albatross Avocet Bittern Bluebird Bobolink Budgie Bunting Canary Chickadee Cockatoo Condor
Cuckoo Curlew Dipper Dodo Dunlin Egret Eider Emu Falcon Firecrest Flamingo Fulmar Gannet Godwit
Grebe Guillemot Heron Hoopoe Hummingbird Ibis Jackdaw Junco Kakapo Kestrel Kiwi Kookaburra
Lapwing Loon Lyrebird Magpie Moorhen Nightjar Nuthatch Oriole Osprey Owl Parrot Pelican Pipit
Plover Puffin Quail Redstart Rook Sandpiper Siskin Sparrow Starling Swift Tanager Teal Toucan
Turnstone Vireo Wagtail Whimbrel Woodpecker Yellowhammer
"""

NAMES = tuple(_BIRDS.split())
