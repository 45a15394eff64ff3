use sevens_domain::game::Invitation;

use crate::support::*;

/// The host whose invitation goes, given each host's number, whether they are a guest, and their count.
fn displaced(hosts: &[(usize, bool, usize)]) -> Option<usize> {
    let of_host = |&(host, host_is_guest, count): &(usize, bool, usize)| {
        (0..count).map(move |n| Invitation { game: person(n), host: person(host), host_is_guest })
    };
    let held: Vec<_> = hosts.iter().flat_map(of_host).collect();
    let displaced = Invitation::to_displace(&held)?;
    assert_eq!(displaced.game, person(0), "it is not that host's oldest");
    hosts.iter().map(|&(host, ..)| host).find(|&host| person(host) == displaced.host)
}

#[test]
fn the_host_who_holds_most_gives_way_and_guests_count_as_one() {
    assert_eq!(displaced(&[(1, true, 99)]), None);
    assert_eq!(displaced(&[(1, true, 1), (2, false, 99)]), Some(2));
    assert_eq!(displaced(&[(1, false, 50), (2, true, 50)]), Some(2));
    assert_eq!(displaced(&[(1, false, 40), (2, true, 29), (3, true, 31)]), Some(3));
}
