use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};

use thornwood_core::{Error, Result};

/// Carries datagrams, and may lose, repeat or reorder them. Implement it to play over a relay service.
pub trait Socket {
    /// Sends a datagram, or drops it.
    fn send(&mut self, datagram: &[u8], to: SocketAddr);

    /// Copies the next datagram into `buffer`, and returns its length and sender. It does not wait.
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

/// A UDP socket on a local address, ready for a [`Match`](crate::Match).
pub fn udp(address: SocketAddr) -> Result<UdpSocket> {
    let socket =
        UdpSocket::bind(address).map_err(|error| Error::from(error).context(format!("cannot use {address}")))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

impl Socket for UdpSocket {
    fn send(&mut self, datagram: &[u8], to: SocketAddr) {
        _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        loop {
            match self.recv_from(buffer) {
                // Windows reports here that an earlier datagram found nobody listening.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => {}
                received => return received.ok(),
            }
        }
    }
}
