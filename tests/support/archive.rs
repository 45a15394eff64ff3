use std::collections::BTreeMap;
use std::io::Read;

/// The text of each file in a ZIP, by its name.
pub fn unzip(bytes: &[u8]) -> BTreeMap<String, String> {
    let archive = rawzip::ZipArchive::from_slice(bytes).unwrap();
    let (mut entries, mut files) = (archive.entries(), BTreeMap::new());
    while let Some(entry) = entries.next_entry().unwrap() {
        let (packed, mut text) = (archive.get_entry(entry.wayfinder()).unwrap(), String::new());
        let unpacked = flate2::read::DeflateDecoder::new(packed.data());
        packed.verifying_reader(unpacked).read_to_string(&mut text).unwrap();
        files.insert(String::from_utf8_lossy(entry.file_path().as_ref()).into(), text);
    }
    files
}
