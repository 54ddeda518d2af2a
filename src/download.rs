//! What all downloads share.

use rustls::crypto::ring;
use ureq::Agent;
use ureq::config::ConfigBuilder;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;

use crate::limits;

/// The settings for fetching from `address`. The system's proxy and its certificates are used, as a
/// browser would, so a download works on a network that inspects TLS.
pub(crate) fn settings(address: &str) -> ConfigBuilder<AgentScope> {
    #[expect(deprecated, reason = "it lacks post-quantum key exchange, and these files are public")]
    let cryptography = ring::default_provider();
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(cryptography.into());
    Agent::config_builder()
        .user_agent(concat!("FourthSeat/", env!("CARGO_PKG_VERSION")))
        .tls_config(tls.build())
        // A redirect may not take a download off the secure connection that was asked for.
        .https_only(address.to_ascii_lowercase().starts_with("https:"))
        .timeout_resolve(Some(limits::DOWNLOAD_SILENCE))
        .timeout_connect(Some(limits::DOWNLOAD_SILENCE))
        .timeout_recv_response(Some(limits::DOWNLOAD_SILENCE))
        .timeout_per_read(Some(limits::DOWNLOAD_SILENCE))
}
